import { existsSync } from "node:fs";
import { mkdir, readFile, readlink, realpath, rename, rm, symlink, unlink, writeFile } from "node:fs/promises";
import { dirname, join, posix, resolve, sep } from "node:path";
import { a as pathFrom, c as unlessMissing, s as readTextOrEmpty } from "./chunk-files.js";
import { a as planArguments, n as checkInheritedArguments, o as variableArguments, r as checkRequest, t as backendArguments } from "./chunk-arguments2.js";
import { a as init, d as withoutRepeats, i as withSharedProviders, m as chooseEngine, n as selectedWorkspace, o as plan, r as readPlan, s as withEnvironment, t as initWorkspace, u as hasError } from "./chunk-workspace.js";
import { d as usualDataDir, f as exclusive, o as isVersion } from "./chunk-tools.js";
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
// src/engine/plan.ts
/** Plans a root. While `use` runs, the checkout is as it was and the plan's JSON still exists. */
function withPlan(request, context, use) {
	return withRun(request.dir, context, use, async (run, scratch) => {
		if (request.terragrunt) {
			const { planUnit } = await import("./chunk-plan2.js");
			return planUnit(request, context, run, scratch);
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
			});
		});
	});
}
/** The same for a plan that an earlier step saved. `file` is absolute, or relative to `dir`. */
function withSavedPlan(file, choice, context, use) {
	const { dir, backendConfig } = choice;
	return withRun(dir, context, use, async (run, scratch) => {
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
async function withRun(dir, { env, signal }, use, fill) {
	const run = { diagnostics: [] };
	let scratch;
	try {
		try {
			const folder = await unlessMissing(realpath(dir)) ?? dir;
			await exclusive(folder, async () => {
				scratch = await createScratch(env);
				await fill(run, scratch);
			}, signal);
		} catch (error) {
			if (signal.aborted) run.diagnostics = [cancelled];
			else if (error instanceof DiagnosedError) run.diagnostics.push(...error.diagnostics);
			else run.diagnostics.push(diagnosticOfFailure(error));
		}
		return await use({
			...run,
			diagnostics: withoutRepeats(run.diagnostics)
		});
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
