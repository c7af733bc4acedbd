import { l as number, m as string, r as array, u as object } from "./chunk-schemas.js";
import { existsSync } from "node:fs";
import { mkdir, readFile, readlink, realpath, rename, rm, symlink, unlink, writeFile } from "node:fs/promises";
import { dirname, join, posix, resolve, sep } from "node:path";
import { a as pathFrom, c as unlessMissing, s as readTextOrEmpty } from "./chunk-files.js";
import { s as hasError } from "./chunk-build.js";
import { c as init, i as withSharedProviders, l as plan, n as selectedWorkspace, o as applyPlan, r as readPlan, s as inGroup, t as initWorkspace } from "./chunk-workspace.js";
import { a as planArguments, n as checkInheritedArguments, o as variableArguments, r as checkRequest, t as backendArguments } from "./chunk-arguments2.js";
import { c as chooseEngine, i as parseMessage, n as withEnvironment, r as diagnosticOfMessage, s as planMessage, t as runCommand } from "./chunk-session.js";
import { r as withoutRepeats } from "./chunk-diagnostics.js";
import { n as usualDataDir } from "./chunk-environment.js";
import { o as isVersion, u as exclusive } from "./chunk-tools.js";
import { i as diagnosticOfFailure, n as EngineError, r as cancelled, t as DiagnosedError } from "./chunk-failure2.js";
import { a as replaceLockFile, n as engineOfLockFile, r as keepingLockFile, t as LOCK_FILE } from "./chunk-lock-file.js";
import { n as isScratchPath, r as removeScratch, t as createScratch } from "./chunk-scratch.js";
import { t as catalog } from "./chunk-catalog.js";
// src/engine/modules.ts
/**
* `path.module` is the folder that init recorded, and it ends up in state: a function's file name,
* for one. A module downloaded to the private folder would therefore show changes that no one
* made. So while `work` runs, a link gives downloaded modules their usual path.
*/
async function withUsualModulePaths({ dir, dataDir, context }, work) {
	const usual = usualDataDir(context.env);
	if (!await repointManifest(dir, dataDir, usual)) return work();
	const link = resolve(dir, usual, "modules");
	return exclusive(link, async () => {
		const created = await mkdir(dirname(link), { recursive: true });
		try {
			await removeLink(link);
			if (existsSync(link)) await rename(link, setAside(link));
			await symlink(join(dataDir, "modules"), link, "junction");
			return await work();
		} finally {
			await removeLink(link);
			if (created) await rm(created, { recursive: true });
		}
	});
}
/** Returns whether any module was downloaded. */
async function repointManifest(dir, dataDir, usual) {
	const path = join(dataDir, "modules", "modules.json");
	const manifest = JSON.parse(await readTextOrEmpty(path) || "{}");
	const downloaded = manifest.Modules?.filter(({ Dir }) => resolve(dir, Dir).startsWith(dataDir));
	if (!downloaded?.length) return false;
	for (const record of downloaded) record.Dir = posix.join(usual.replaceAll(sep, "/"), pathFrom(dataDir, record.Dir));
	await writeFile(path, JSON.stringify(manifest));
	return true;
}
async function removeLink(link) {
	if (isScratchPath(await readlink(link).catch(() => ""))) await unlink(link);
	if (existsSync(setAside(link)) && !existsSync(link)) await rename(setAside(link), link);
}
function setAside(link) {
	return `${link}.before-plumbline`;
}
// src/engine/saved-plan.ts
async function readOrigin(file, top) {
	const unusable = (why) => new EngineError(`Cannot read the saved plan ${pathFrom(top, file)}: ${why}`, "Write it with \"plan -out=FILE\" in an earlier step, and pass that file unchanged.");
	const bytes = await unlessMissing(readFile(file));
	if (!bytes) throw unusable("there is no such file");
	if (bytes.toString("latin1", 0, 1) === "{") return bytes.includes("\"encrypted_data\"") ? { engine: "tofu" } : {};
	const entries = await unzip(bytes);
	if (!entries?.tfplan) throw unusable("it is cut off, or is not a plan");
	const decoder = new TextDecoder();
	const lockFile = decoder.decode(entries[LOCK_FILE]);
	const stateHead = decoder.decode(entries.tfstate?.subarray(0, 200));
	const version = /"terraform_version":\s*"([^"]+)"/.exec(stateHead)?.[1] ?? "";
	return {
		engine: engineOfLockFile(lockFile),
		version: isVersion(version) ? version : void 0,
		lockFile
	};
}
/** Only the very engine and version that wrote a plan can read it. */
function choiceFor(origin, choice) {
	if (origin.engine && choice.engine !== "auto" && choice.engine !== origin.engine) throw new EngineError(`${catalog[choice.engine].title} cannot read a plan that ${catalog[origin.engine].title} saved`, `Set engine to "${origin.engine}" or "auto".`);
	return {
		dir: choice.dir,
		engine: origin.engine ?? choice.engine,
		engineVersion: origin.version ?? choice.engineVersion
	};
}
async function unzip(bytes) {
	const { unzipSync } = await import("./chunk-esm.js");
	const wanted = [
		"tfplan",
		"tfstate",
		LOCK_FILE
	];
	try {
		return unzipSync(bytes, { filter: ({ name }) => wanted.includes(name) });
	} catch {
		return;
	}
}
// src/engine/test.ts
const count = number();
const testMessage = planMessage.extend({
	"@testfile": string().optional(),
	"@testrun": string().optional(),
	test_summary: object({
		passed: count,
		failed: count,
		errored: count,
		skipped: count
	}).optional(),
	test_cleanup: object({ failed_resources: array(object({ instance: string() })) }).optional()
});
const testsStopped = {
	severity: "error",
	summary: "The tests were stopped before they ended",
	detail: "What they created may still exist. If they need more time, raise \"timeout-minutes\" in plumbline.yml."
};
const NO_RESULT = {
	severity: "error",
	summary: "The engine's test gave no result",
	detail: "Use version 1.6 or later of the engine."
};
/** Runs an initialised root's tests. Nothing that they print is logged, since it can hold secrets. */
async function runTests(session) {
	const reported = [];
	let counts;
	const onLine = (line) => {
		const message = parseMessage(testMessage, line);
		if (!message) return;
		reported.push(...errorsIn(message));
		if (!message.test_summary) return;
		const { passed, failed, errored, skipped } = message.test_summary;
		counts = {
			passed,
			failed: failed + errored,
			skipped
		};
	};
	const diagnostics = await inGroup(session, "test", () => runCommand(session, {
		name: "test",
		args: ["-json", ...session.variables],
		stdout: { onLine },
		reported
	}));
	if (!counts && !hasError(diagnostics)) diagnostics.push(NO_RESULT);
	return {
		counts,
		diagnostics: withoutRepeats(diagnostics)
	};
}
/** Warnings are left out: each run would repeat those of the plan. */
function errorsIn(message) {
	const { "@testfile": file, "@testrun": run, test_cleanup: cleanup } = message;
	if (cleanup) return [{
		severity: "error",
		summary: "A test could not destroy all that it created",
		detail: `Remove these by hand: ${cleanup.failed_resources.map(({ instance }) => instance).join(", ")}`,
		file
	}];
	const diagnostic = diagnosticOfMessage(message);
	if (diagnostic?.severity !== "error") return [];
	const summary = `${run ? `The test "${run}" in ${file}` : `The tests${file ? ` in ${file}` : ""}`} failed. ${diagnostic.summary}`;
	return [{
		...diagnostic,
		summary,
		file: diagnostic.file ?? file
	}];
}
// src/engine/plan.ts
const UNIT_NOT_TESTED = {
	severity: "warning",
	summary: "Tests are not run in a Terragrunt unit"
};
/**
* Plans a root. While `use` runs, the plan's JSON still exists and, except in an apply, the checkout
* is as it was.
*/
function withPlan(request, context, use) {
	return withRun(request.dir, context, use, async (filling) => {
		const { run, scratch, ifCancelled, offer } = filling;
		if (request.terragrunt) {
			if (request.test) run.tests = { diagnostics: [UNIT_NOT_TESTED] };
			const { planUnit } = await import("./chunk-plan2.js");
			return planUnit(request, context, filling);
		}
		const session = await openSession(request, context, run, scratch);
		const workspace = await selectedWorkspace(request, context.env);
		if (workspace) run.workspace = workspace;
		run.diagnostics.push(...checkInheritedArguments(context.env));
		await keepingLockFile(request.dir, async () => {
			const diagnostics = await withSharedProviders({
				dir: request.dir,
				scratch
			}, context, (env) => initWorkspace(withEnvironment(session, env), backendArguments(request), workspace));
			run.diagnostics.push(...diagnostics);
			if (hasError(run.diagnostics)) return;
			await withUsualModulePaths(session, async () => {
				const planFile = join(scratch, "plan");
				run.diagnostics.push(...await plan(session, planFile, planArguments(request), workspace));
				if (hasError(run.diagnostics) && !existsSync(planFile)) return;
				await readPlan(session, planFile, run, scratch);
				const saved = {
					file: planFile,
					planArgs: request.planArgs,
					workspace,
					scratch
				};
				await offer((signal) => applyPlan(session, saved, signal));
				if (!request.test || hasError(run.diagnostics)) return;
				ifCancelled(testsStopped);
				run.tests = await runTests(session);
			});
		});
	});
}
/** The same for a plan that an earlier step saved. `file` is absolute, or relative to `dir`. */
function withSavedPlan(file, choice, context, use) {
	const { dir, backendConfig } = choice;
	return withRun(dir, context, use, async ({ run, scratch }) => {
		const planFile = resolve(dir, file);
		const origin = await readOrigin(planFile, context.top);
		const request = {
			...choiceFor(origin, choice),
			backendConfig,
			varFiles: [],
			vars: [],
			planArgs: []
		};
		const session = await openSession(request, context, run, scratch);
		const dataDir = resolve(dir, usualDataDir(context.env));
		if (existsSync(dataDir)) return readPlan({
			...session,
			dataDir
		}, planFile, run, scratch);
		run.diagnostics.push(...checkInheritedArguments(context.env));
		await keepingLockFile(dir, async () => {
			if (origin.lockFile) await replaceLockFile(dir, origin.lockFile);
			const args = origin.lockFile && backendConfig.length === 0 ? ["-backend=false"] : backendArguments(request);
			run.diagnostics.push(...await init(session, args));
			if (!hasError(run.diagnostics)) await readPlan(session, planFile, run, scratch);
		});
	});
}
async function withRun(dir, { env, signal, applying }, use, fill) {
	const run = { diagnostics: [] };
	let scratch;
	let cancellation = cancelled;
	let used;
	const handOver = (apply) => used ??= use({
		...run,
		apply,
		diagnostics: withoutRepeats(run.diagnostics)
	});
	const offer = async (apply) => {
		if (applying && !hasError(run.diagnostics)) await Promise.allSettled([handOver(apply)]);
	};
	const ifCancelled = (say) => {
		cancellation = say;
	};
	try {
		try {
			const folder = await unlessMissing(realpath(dir)) ?? dir;
			await exclusive(folder, async () => {
				scratch = await createScratch(env);
				await fill({
					run,
					scratch,
					ifCancelled,
					offer
				});
			}, signal);
		} catch (error) {
			if (signal.aborted) run.diagnostics = [cancellation];
			else if (error instanceof DiagnosedError) run.diagnostics.push(...error.diagnostics);
			else run.diagnostics.push(diagnosticOfFailure(error));
		}
		return await handOver();
	} finally {
		if (scratch) await removeScratch(scratch);
	}
}
async function openSession(request, context, run, scratch) {
	checkRequest(request, context);
	const engine = await chooseEngine(request, context);
	run.engine = {
		name: engine.name,
		version: engine.version
	};
	return {
		engine,
		dir: request.dir,
		dataDir: join(scratch, "data"),
		variables: variableArguments(request),
		context
	};
}
export { withPlan, withSavedPlan };
