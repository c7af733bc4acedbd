import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { l as number, m as string, n as _enum, u as object } from "./chunk-schemas.js";
import { a as pathFrom, c as unlessMissing, s as readTextOrEmpty } from "./chunk-files.js";
import { n as glob } from "./chunk-dist.js";
import { i as tempFolder, t as createScratch } from "./chunk-scratch.js";
import { a as replaceLockFile, n as engineOfLockFile, t as LOCK_FILE } from "./chunk-lock-file.js";
import { n as platform, t as catalog } from "./chunk-catalog.js";
import { a as allowedBy, c as require_semver, d as usualDataDir, f as exclusive, i as findInstalled, l as runProcess, r as provideTool, s as parseVersionRequest, u as childEnvironment } from "./chunk-tools.js";
import { n as EngineError } from "./chunk-failure2.js";
import { dirname, join, resolve } from "node:path";
import { constants, createReadStream, existsSync, rmSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, symlink } from "node:fs/promises";
import { createHash } from "node:crypto";
import { pipeline } from "node:stream/promises";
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
/** A Terragrunt unit gives `codeDir`, which is empty of code when its source is remote. */
async function readSigns(dir, top, codeDir) {
	const files = codeDir ? await configFiles(codeDir) : await requiredConfigFiles(dir, top);
	const pins = await Promise.all(foldersUpTo(top, dir).map((folder) => readPins(folder, top)));
	return {
		tofuFile: files.find((file) => TOFU_EXTENSION.test(file)),
		pins: pins.filter((found) => found.length > 0),
		lockedBy: engineOfLockFile(await readTextOrEmpty(join(dir, LOCK_FILE))),
		required: await readRequiredVersion(codeDir ?? dir, files)
	};
}
async function configFiles(dir) {
	return (await unlessMissing(readdir(dir)))?.filter((name) => CONFIG_FILE.test(name)) ?? [];
}
async function requiredConfigFiles(dir, top) {
	const files = await configFiles(dir);
	if (files.length > 0) return files;
	const folder = JSON.stringify(pathFrom(top, dir));
	throw new EngineError(existsSync(dir) ? `The folder ${folder} holds no .tf or .tofu file` : `There is no folder ${folder}`, "Name the folder of a root module, and check that the repository is checked out.");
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
async function chooseEngine(choice, context, codeDir) {
	const signs = await readSigns(choice.dir, context.top, codeDir);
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
function describeExit(tool, command, exit) {
	const subject = `${catalog[tool.name].title} ${command}`;
	if (exit.killedBy) return {
		severity: "error",
		summary: `${subject} was killed by ${exit.killedBy}`,
		detail: "The usual cause is too little memory. Run it again, or on a larger machine."
	};
	if (exit.code === void 0) return {
		severity: "error",
		summary: `${subject} could not run (${exit.systemError ?? "invalid arguments"})`,
		detail: `Check that ${tool.path} runs on this machine, and move long values to a var file.`
	};
	const said = wholeLinesAtEnd(exit.stderr.trim());
	return {
		severity: "error",
		summary: `${subject} failed with exit code ${exit.code}`,
		detail: said || `Run "${tool.name} ${command}" in the root's folder to see why.`
	};
}
function wholeLinesAtEnd(text) {
	return text.length > STDERR_SHOWN ? text.slice(-2e3).replace(/^.*\n?/, "") : text;
}
// src/engine/session.ts
function withEnvironment(session, added) {
	return {
		...session,
		context: {
			...session.context,
			env: {
				...session.context.env,
				...added
			}
		}
	};
}
/** The result holds an error exactly when the command failed, whatever its exit code. */
async function runCommand(session, command) {
	const { engine, dir, dataDir, context, delegate } = session;
	if (delegate) return delegate(command);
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
	return (command.passingCodes ?? [0]).includes(exit.code ?? -1) || !exit.killedBy && hasError(diagnostics) ? diagnostics : [...diagnostics, describeExit(engine, command.name, exit)];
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
		"-detailed-exitcode"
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
		reported,
		passingCodes: [0, 2]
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
// src/engine/providers/lock-entries.ts
const ENTRY = /^provider "([^"]+)" \{\s*version\s*=\s*"([^"]+)"[^}]*\}/gm;
function lockEntries(lockFile) {
	return [...lockFile.matchAll(ENTRY)].map(([text, address = "", version = ""]) => ({
		address,
		version,
		text
	}));
}
// src/engine/providers/store.ts
const ownStores = /* @__PURE__ */ new Map();
const hashes = /* @__PURE__ */ new Map();
function findStore(env) {
	return env.TF_PLUGIN_CACHE_DIR ? resolve(env.TF_PLUGIN_CACHE_DIR) : ownStores.get(tempFolder(env));
}
async function ensureStore(env) {
	const found = findStore(env);
	if (found) return found;
	const store = await createScratch(env);
	ownStores.set(tempFolder(env), store);
	process.once("exit", () => rmSync(store, {
		recursive: true,
		force: true
	}));
	return store;
}
/** Each is HOST/NAMESPACE/NAME/VERSION/PLATFORM. Links, as to an unpacked mirror, are left out. */
async function packagesIn(cache) {
	let paths = [""];
	for (let depth = 0; depth < 5; depth++) {
		const below = paths.map(async (path) => {
			return (await unlessMissing(readdir(join(cache, path), { withFileTypes: true })) ?? []).filter((one) => one.isDirectory()).map(({ name }) => `${path}${name}/`);
		});
		paths = (await Promise.all(below)).flat();
	}
	return paths.map((path) => path.slice(0, -1)).filter((path) => path.endsWith(`/${platform}`));
}
async function linkPackage(from, to) {
	await mkdir(dirname(to), { recursive: true });
	await symlink(from, to, "junction");
}
function copyPackage(from, to) {
	return cp(from, to, {
		recursive: true,
		mode: constants.COPYFILE_FICLONE
	});
}
/** Another job that shares the store sees the whole package or none of it. */
async function addPackage(from, to) {
	if (existsSync(to)) return;
	await mkdir(dirname(to), { recursive: true });
	const partial = await mkdtemp(join(dirname(to), ".partial-"));
	try {
		await copyPackage(from, join(partial, "package"));
		await rename(join(partial, "package"), to);
	} catch (error) {
		if (!existsSync(to)) throw error;
	} finally {
		await rm(partial, {
			recursive: true,
			force: true
		});
	}
}
/** The `h1:` checksum that lock files record, which is Go's hash of a folder. */
function hashOfPackage(dir) {
	const hash = hashes.get(dir) ?? hashFolder(dir);
	hashes.set(dir, hash);
	return hash;
}
async function hashFolder(dir) {
	const listing = createHash("sha256");
	for (const file of (await glob("**", {
		cwd: dir,
		dot: true
	})).sort()) {
		const content = createHash("sha256");
		await pipeline(createReadStream(join(dir, file)), content);
		listing.update(`${content.digest("hex")}  ${file}\n`);
	}
	return `h1:${listing.digest("base64")}`;
}
// src/engine/providers/share.ts
/**
* What init made of each lock entry. One written on another platform gains this platform's
* checksum once the download is verified, and only with that is a cached package accepted.
*/
const completed = /* @__PURE__ */ new Map();
/** Runs `init` with the variables that give it the cache. Those that may download take turns. */
async function withSharedProviders(borrower, { env, signal }, init) {
	const cache = join(borrower.scratch, "providers");
	const lockFile = await readTextOrEmpty(join(borrower.dir, LOCK_FILE));
	const entries = lockEntries(lockFile);
	const run = env.TF_PLUGIN_CACHE_DIR || tempFolder(env);
	const keyOf = ({ text }) => `${run}\n${text}`;
	const isSettled = () => entries.length > 0 && entries.every((one) => completed.has(keyOf(one)));
	const borrow = async () => {
		const known = entries.reduce((text, entry) => text.replace(entry.text, () => completed.get(keyOf(entry)) ?? entry.text), lockFile);
		if (known !== lockFile) await replaceLockFile(borrower.dir, known);
		await mkdir(cache);
		await fill(cache, findStore(env), lockEntries(known), borrower);
		return init({
			TF_PLUGIN_CACHE_DIR: cache,
			TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: entries.length > 0 && borrower.hasDependencies ? void 0 : "true"
		});
	};
	const borrowAndAdd = async () => {
		if (isSettled()) return void 0;
		const result = await borrow();
		const installed = lockEntries(await readTextOrEmpty(join(borrower.dir, LOCK_FILE)));
		const downloaded = await packagesIn(cache);
		for (const after of installed) {
			const path = packageOf(after);
			if (downloaded.includes(path)) {
				if (!after.text.includes(await hashOfPackage(join(cache, path)))) continue;
				await addPackage(join(cache, path), join(await ensureStore(env), path));
			}
			const before = entries.find((entry) => packageOf(entry) === path);
			if (before && existsSync(join(cache, path))) completed.set(keyOf(before), after.text);
		}
		return { result };
	};
	const first = isSettled() ? void 0 : await exclusive(`providers of ${run}`, borrowAndAdd, signal);
	return first ? first.result : borrow();
}
async function fill(cache, store, entries, { hasDependencies }) {
	if (!store) return;
	const place = hasDependencies && entries.length > 0 ? copyPackage : linkPackage;
	for (const path of await packagesIn(store)) {
		const entry = entries.find(({ address }) => path.startsWith(`${address}/`));
		if (entry ? packageOf(entry) === path && entry.text.includes(await hashOfPackage(join(store, path))) : place === linkPackage) await place(join(store, path), join(cache, path));
	}
}
function packageOf({ address, version }) {
	return `${address}/${version}/${platform}`;
}
// src/engine/read-plan.ts
async function readPlan(session, planFile, run, scratch) {
	const jsonFile = join(scratch, "plan.json");
	const errors = await show(session, planFile, jsonFile, run.workspace);
	if (!hasError(errors)) run.planJson = jsonFile;
	else if (!hasError(run.diagnostics)) run.diagnostics.push(...errors);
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
export { init as a, adopt as c, withoutRepeats as d, parsePlanMessage as f, withSharedProviders as i, describeExit as l, chooseEngine as m, selectedWorkspace as n, plan as o, parseTextErrors as p, readPlan as r, withEnvironment as s, initWorkspace as t, hasError as u };
