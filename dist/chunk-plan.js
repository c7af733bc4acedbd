import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { a as object, i as number, l as string, t as _enum } from "./chunk-schemas.js";
import { existsSync } from "node:fs";
import { mkdir, readFile, readdir, readlink, realpath, rename, rm, symlink, unlink, writeFile } from "node:fs/promises";
import { dirname, join, posix, resolve, sep } from "node:path";
import { i as pathFrom, o as readTextOrEmpty, s as unlessMissing } from "./chunk-files.js";
import { a as variableArguments, i as planArguments, n as checkRequest, t as checkInheritedArguments } from "./chunk-arguments2.js";
import { n as cancelled, r as diagnosticOfFailure, t as EngineError } from "./chunk-failure2.js";
import { a as isVersion, c as runProcess, d as exclusive, i as allowedBy, l as childEnvironment, n as provideTool, o as parseVersionRequest, r as findInstalled, s as require_semver, u as usualDataDir } from "./chunk-tools.js";
import { i as replaceLockFile, n as engineOfLockFile, r as keepingLockFile, t as LOCK_FILE } from "./chunk-lock-file.js";
import { t as catalog } from "./chunk-catalog.js";
import { n as isScratchPath, r as removeScratch, t as createScratch } from "./chunk-scratch.js";
// src/engine/signs.ts
const CONFIG_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
const TOFU_EXTENSION = /\.tofu(?=(\.json)?$)/;
const REQUIRED_VERSION = /^[^#/\n]*\brequired_version"?\s*[=:]\s*"([^"]+)"/gm;
const BLOCK_COMMENT = /^\s*\/\*[^]*?\*\//gm;
const VERSION_FILES = [[".opentofu-version", "tofu"], [".terraform-version", "terraform"]];
const TOOL_NAMES = /* @__PURE__ */ new Map([
	["opentofu", "tofu"],
	["tofu", "tofu"],
	["terraform", "terraform"]
]);
async function readSigns(dir, top) {
	const files = await configFiles(dir, top);
	const pins = await Promise.all(foldersUpTo(top, dir).map((folder) => readPins(folder, top)));
	return {
		tofuFile: files.find((file) => TOFU_EXTENSION.test(file)),
		pins: pins.filter((found) => found.length > 0),
		lockedBy: engineOfLockFile(await readTextOrEmpty(join(dir, LOCK_FILE))),
		required: await readRequiredVersion(dir, files)
	};
}
async function configFiles(dir, top) {
	const names = await unlessMissing(readdir(dir));
	const files = names?.filter((name) => CONFIG_FILE.test(name)) ?? [];
	if (files.length > 0) return files;
	const folder = JSON.stringify(pathFrom(top, dir));
	throw new EngineError(names ? `The folder ${folder} holds no .tf or .tofu file` : `There is no folder ${folder}`, "Name the folder of a root module, and check that the repository is checked out.");
}
function foldersUpTo(top, dir) {
	const parent = dirname(dir);
	return pathFrom(top, parent).split("/")[0] === ".." || parent === dir ? [dir] : [dir, ...foldersUpTo(top, parent)];
}
async function readPins(folder, top) {
	const pins = [];
	for (const [name, engine] of VERSION_FILES) {
		const [version] = await readLines(join(folder, name));
		if (version) pins.push({
			engine,
			version,
			file: pathFrom(top, join(folder, name))
		});
	}
	const toolVersions = join(folder, ".tool-versions");
	for (const line of await readLines(toolVersions)) {
		const [tool, version] = line.split(/\s+/);
		const engine = TOOL_NAMES.get(tool);
		if (!engine) continue;
		const file = pathFrom(top, toolVersions);
		pins.push({
			engine,
			version: version === "system" ? void 0 : version,
			file
		});
	}
	return pins;
}
async function readLines(path) {
	return (await readTextOrEmpty(path)).split("\n").map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}
async function readRequiredVersion(dir, files) {
	const hidden = files.filter((file) => TOFU_EXTENSION.test(file)).map((file) => file.replace(TOFU_EXTENSION, ".tf"));
	return (await Promise.all(files.filter((file) => !hidden.includes(file)).map((file) => readTextOrEmpty(join(dir, file))))).flatMap((text) => [...text.replace(BLOCK_COMMENT, "").matchAll(REQUIRED_VERSION)]).map(([, constraint]) => constraint).join(", ");
}
// src/engine/choose.ts
async function chooseEngine(choice, context) {
	const signs = await readSigns(choice.dir, context.top);
	const named = namedEngine(choice, signs);
	const request = requestedVersion(choice, named, signs);
	let installed;
	for (const name of named ? [named] : ["tofu", "terraform"]) {
		const tool = await findInstalled(name, choice.dir, context);
		if (!tool) continue;
		if (!request || request.pick === "any" && request.allows(tool.version)) return {
			name,
			...tool
		};
		installed ??= {
			name,
			...tool
		};
	}
	const name = named ?? installed?.name ?? "tofu";
	return {
		...await provideTool(name, request ?? allowedBy(signs.required), installed, context),
		name
	};
}
function namedEngine({ engine }, signs) {
	if (engine === "terraform" && signs.tofuFile) throw new EngineError(`Terraform would ignore ${signs.tofuFile} and plan other code than OpenTofu does`, "Set engine to \"tofu\" or \"auto\", or rename the .tofu files to .tf.");
	if (engine !== "auto") return engine;
	if (signs.tofuFile) return "tofu";
	const pinned = new Set(signs.pins[0]?.map((pin) => pin.engine));
	if (pinned.size > 1) return signs.lockedBy ?? "tofu";
	return [...pinned][0] ?? signs.lockedBy;
}
function requestedVersion({ engineVersion }, engine, { pins, required }) {
	if (engineVersion) return parseVersionRequest(engineVersion, "engine-version", required);
	const pin = pins.flat().find((candidate) => candidate.engine === engine);
	return pin?.version ? parseVersionRequest(pin.version, pin.file, required) : void 0;
}
// src/engine/messages.ts
var import_semver = /* @__PURE__ */ __toESM(require_semver(), 1);
const planMessage = object({
	type: string(),
	"@message": string(),
	hook: object({
		resource: object({ addr: string() }),
		action: string().optional()
	}).optional().catch(void 0),
	diagnostic: object({
		severity: _enum(["error", "warning"]).catch("error"),
		summary: string(),
		detail: string().optional(),
		address: string().optional(),
		range: object({
			filename: string(),
			start: object({ line: number() })
		}).nullish()
	}).optional()
});
/** One line of `plan -json`. A remote run also prints plain text, which gives nothing. */
function parsePlanMessage(line) {
	try {
		return planMessage.parse(JSON.parse(line));
	} catch {
		return;
	}
}
function diagnosticOfMessage({ diagnostic }) {
	if (!diagnostic) return void 0;
	const { range, ...rest } = diagnostic;
	return {
		...rest,
		file: range?.filename,
		line: range?.start.line
	};
}
const SOURCE_QUOTE = /^ {2}(with .*,\n {2})?on /;
const POSITION = /^ {2}on (.+?) line (\d+)(?:, in .*)?:$/m;
const PREAMBLE = /^\w+ encountered problems during initiali[sz]ation/;
/**
* The errors that a command printed as text, without their source snippets. init is read this way
* because its `-json` is missing before Terraform 1.9 and leaves some errors unstructured.
*/
function parseTextErrors(output) {
	return output.replaceAll("\r\n", "\n").split(/^(?=(?:Error|Warning): )/m).filter((block) => block.startsWith("Error: ")).map(parseTextError).filter(({ summary }) => !PREAMBLE.test(summary));
}
function parseTextError(block) {
	const [heading = "", ...paragraphs] = block.slice(7).trimEnd().split(/\n\n+/);
	const quote = paragraphs.find((paragraph) => SOURCE_QUOTE.test(paragraph));
	const [, file, line] = POSITION.exec(quote ?? "") ?? [];
	return {
		severity: "error",
		summary: unwrap(heading),
		detail: paragraphs.filter((paragraph) => !SOURCE_QUOTE.test(paragraph)).map(unwrap).join("\n\n"),
		file,
		line: line ? Number(line) : void 0
	};
}
function unwrap(paragraph) {
	return paragraph.replace(/\n(?=\S)/g, " ");
}
// src/engine/progress.ts
const INIT_STEP = /^(Initializing |Upgrading |- (Finding|Installing|Installed|Using|Reusing) )/;
const MODULE_DOWNLOAD = /^Downloading .* for ([\w.-]+)\.\.\.$/;
function initProgress(line) {
	const module = MODULE_DOWNLOAD.exec(line)?.[1];
	if (module) return `- Downloading module ${module}...`;
	return INIT_STEP.test(line) ? line : void 0;
}
function planProgress(message) {
	const { type, hook } = message;
	if (type === "change_summary") return message["@message"];
	if (type === "refresh_start" && hook) return `Refreshing ${hook.resource.addr}`;
	if (type === "apply_start" && hook?.action === "read") return `Reading ${hook.resource.addr}`;
}
// src/engine/diagnostics.ts
const CANNOT_SAVE = /Saving a generated plan is currently not supported/;
const STDERR_SHOWN = 2e3;
function hasError(diagnostics) {
	return diagnostics.some(({ severity }) => severity === "error");
}
function withoutRepeats(diagnostics) {
	return [...new Map(diagnostics.map((one) => [JSON.stringify(one), one])).values()];
}
/** Makes the engine's diagnostic ours: paths from the top, and no value that the user passed in. */
function adopt(session, raw) {
	if (CANNOT_SAVE.test(raw.summary)) return {
		severity: "error",
		summary: "The \"remote\" backend cannot save a plan, so there is none to review",
		detail: "Replace it with a cloud block, or set the workspace's execution mode to local."
	};
	const { dir, dataDir, context } = session;
	const usualPaths = (text) => text.replaceAll(dataDir, usualDataDir(context.env));
	const { severity, summary, detail, address, file, line } = raw;
	const path = file && !/^[<-]/.test(file) ? resolve(dir, usualPaths(file)) : void 0;
	return {
		severity,
		summary: usualPaths(summary),
		...detail && { detail: usualPaths(detail) },
		...address && { address },
		...path && {
			file: pathFrom(context.top, path),
			line
		}
	};
}
/** For a command that failed without saying why in a diagnostic. */
function describeExit({ engine }, command, exit) {
	const subject = `${catalog[engine.name].title} ${command}`;
	if (exit.killedBy) return {
		severity: "error",
		summary: `${subject} was killed by ${exit.killedBy}`,
		detail: "The usual cause is too little memory. Run it again, or on a larger machine."
	};
	if (exit.code === void 0) return {
		severity: "error",
		summary: `${subject} could not run (${exit.systemError ?? "invalid arguments"})`,
		detail: `Check that ${engine.path} runs on this machine, and move long values to a var file.`
	};
	const said = wholeLinesAtEnd(exit.stderr.trim());
	return {
		severity: "error",
		summary: `${subject} failed with exit code ${exit.code}`,
		detail: said || `Run "${engine.name} ${command}" in the root's folder to see why.`
	};
}
function wholeLinesAtEnd(text) {
	return text.length > STDERR_SHOWN ? text.slice(-2e3).replace(/^.*\n?/, "") : text;
}
// src/engine/session.ts
/** The result holds an error exactly when the command failed, whatever its exit code. */
async function runCommand(session, command) {
	const { engine, dir, dataDir, context } = session;
	const args = [
		...command.name.split(" "),
		"-no-color",
		...command.args
	];
	const exit = await runProcess(engine.path, args, {
		cwd: dir,
		env: {
			...childEnvironment(context.env),
			PWD: dir,
			TF_DATA_DIR: dataDir,
			...command.env
		},
		signal: context.signal,
		stdout: command.stdout
	});
	const diagnostics = [...command.reported ?? [], ...parseTextErrors(exit.stderr)].map((one) => adopt(session, one));
	return exit.code === 0 || !exit.killedBy && hasError(diagnostics) ? diagnostics : [...diagnostics, describeExit(session, command.name, exit)];
}
// src/engine/commands.ts
const EARLY_VARIABLES_SINCE = {
	tofu: "1.8.0",
	terraform: "1.15.5"
};
function init(session, args, workspace) {
	const { TF_CLI_ARGS, TF_CLI_ARGS_init } = session.context.env;
	return inGroup(session, "init", () => runCommand(session, {
		name: "init",
		args: [
			"-input=false",
			"-lock=false",
			...session.variables,
			...args
		],
		env: {
			TF_CLI_ARGS,
			TF_CLI_ARGS_init,
			TF_WORKSPACE: workspace
		},
		stdout: { onLine: (line) => logProgress(session, initProgress(line)) }
	}));
}
function plan(session, planFile, args, workspace) {
	const { TF_CLI_ARGS, TF_CLI_ARGS_plan } = session.context.env;
	const reported = [];
	const onLine = (line) => {
		const message = parsePlanMessage(line);
		if (!message) return;
		const diagnostic = diagnosticOfMessage(message);
		if (diagnostic) reported.push(diagnostic);
		logProgress(session, planProgress(message));
	};
	const fixed = [
		"-json",
		"-input=false",
		"-lock=false",
		"-detailed-exitcode=false"
	];
	const files = [`-out=${planFile}`, `-state-out=${planFile}.tfstate`];
	return inGroup(session, "plan", () => runCommand(session, {
		name: "plan",
		args: [
			...fixed,
			...files,
			...args
		],
		env: {
			TF_CLI_ARGS,
			TF_CLI_ARGS_plan,
			TF_WORKSPACE: workspace
		},
		stdout: { onLine },
		reported
	}));
}
function show(session, planFile, jsonFile, workspace) {
	return runCommand(session, {
		name: "show",
		args: [
			"-json",
			...earlyVariables(session),
			planFile
		],
		env: { TF_WORKSPACE: workspace },
		stdout: { file: jsonFile }
	});
}
async function listWorkspaces(session) {
	const names = [];
	return {
		names,
		diagnostics: await runCommand(session, {
			name: "workspace list",
			args: session.engine.name === "tofu" ? earlyVariables(session) : [],
			stdout: { onLine: (line) => names.push(.../^[* ] (\S+)$/.exec(line)?.slice(1) ?? []) }
		})
	};
}
/** Newer engines read variables outside a plan too, for backends, module sources and encryption. */
function earlyVariables({ engine, variables }) {
	return import_semver.default.gte(engine.version, EARLY_VARIABLES_SINCE[engine.name]) ? variables : [];
}
function inGroup(session, command, work) {
	const { engine, dir, context } = session;
	const title = `${catalog[engine.name].title} ${engine.version} ${command}`;
	return context.log.group(`${title} in ${pathFrom(context.top, dir)}`, work);
}
function logProgress({ context }, line) {
	if (line) context.log.info(line);
}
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
// src/engine/workspace.ts
const NO_DEFAULT = /Currently selected workspace .* does not exist|workspace mapping strategy/;
/** The workspace that the engine would use if a person ran it here. */
async function selectedWorkspace({ workspace, dir }, env) {
	const named = workspace || env.TF_WORKSPACE;
	if (named) return named;
	const selected = (await readTextOrEmpty(resolve(dir, usualDataDir(env), "environment"))).trim();
	return selected === "" || selected === "default" ? void 0 : selected;
}
/** Naming a missing workspace creates it, so init goes without the name wherever it can. */
async function initWorkspace(session, args, workspace) {
	const diagnostics = await init(session, args);
	if (workspace === void 0 || workspace === "default") return diagnostics;
	if (diagnostics.some(({ summary, detail }) => NO_DEFAULT.test(`${summary} ${detail}`))) return init(session, args, workspace);
	if (hasError(diagnostics)) return diagnostics;
	const listed = await listWorkspaces(session);
	if (hasError(listed.diagnostics) || listed.names.includes(workspace)) return listed.diagnostics;
	throw new EngineError(`The workspace ${JSON.stringify(workspace)} does not exist`, `Create it with "${session.engine.name} workspace new", or choose one of: ${listed.names.join(", ")}.`);
}
// src/engine/plan.ts
/** Plans a root. While `use` runs, the checkout is as it was and the plan's JSON still exists. */
function withPlan(request, context, use) {
	return withRun(request.dir, context, use, async (run, scratch) => {
		const session = await openSession(request, context, run, scratch);
		const workspace = await selectedWorkspace(request, context.env);
		if (workspace) run.workspace = workspace;
		run.diagnostics.push(...checkInheritedArguments(context.env));
		await keepingLockFile(request.dir, async () => {
			run.diagnostics.push(...await initWorkspace(session, backendArguments(request), workspace));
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
			});
		} catch (error) {
			if (signal.aborted) run.diagnostics = [cancelled];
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
async function readPlan(session, planFile, run, scratch) {
	const jsonFile = join(scratch, "plan.json");
	const errors = await show(session, planFile, jsonFile, run.workspace);
	if (!hasError(errors)) run.planJson = jsonFile;
	else if (!hasError(run.diagnostics)) run.diagnostics.push(...errors);
}
function backendArguments({ backendConfig }) {
	return backendConfig.map((entry) => `-backend-config=${entry}`);
}
export { withPlan, withSavedPlan };
