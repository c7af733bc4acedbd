import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { s as hasError } from "./chunk-build.js";
import { t as addTo } from "./chunk-group.js";
import { r as mapKeys } from "./chunk-address.js";
import { a as pathFrom, c as unlessMissing, s as readTextOrEmpty } from "./chunk-files.js";
import { n as platform, t as catalog } from "./chunk-catalog.js";
import { n as usualDataDir } from "./chunk-environment.js";
import { i as isHeldLock, r as withoutRepeats } from "./chunk-diagnostics.js";
import { i as tempFolder, t as createScratch } from "./chunk-scratch.js";
import { a as replaceLockFile, t as LOCK_FILE } from "./chunk-lock-file.js";
import { n as glob } from "./chunk-dist.js";
import { n as EngineError } from "./chunk-failure2.js";
import { c as require_semver, u as exclusive } from "./chunk-tools.js";
import { a as parsePlanMessage, r as diagnosticOfMessage, t as runCommand } from "./chunk-session.js";
import { dirname, join, resolve } from "node:path";
import { constants, createReadStream, existsSync, rmSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, symlink } from "node:fs/promises";
import { createHash } from "node:crypto";
import { pipeline } from "node:stream/promises";
// src/engine/apply-ending.ts
var import_semver = /* @__PURE__ */ __toESM(require_semver(), 1);
const STALE = /^Saved plan (?:is stale|does not match the given state)/;
const UNSAVED = /^Failed to (?:save|persist) state/;
const SKIPPED = {
	severity: "error",
	summary: "The apply ended without running the engine",
	detail: "Nothing was applied to this root. Check whether a Terragrunt exclude block skips the apply. If that is meant, list the unit under exclude in plumbline.yml."
};
const OVERTAKEN = {
	severity: "error",
	summary: "Another run changed the state after this plan was made",
	detail: "This run applied nothing to this root. Run it again: it passes if the other run has applied the same change."
};
/** What an apply came to. An exit code of 0 alone proves nothing. */
function conclude({ steps, types, reported }, diagnostics, signal) {
	const said = (pattern) => reported.some(({ summary }) => pattern.test(summary));
	const failed = hasError(diagnostics);
	if (types.size === 0) return {
		steps,
		diagnostics: failed ? diagnostics : [SKIPPED],
		ending: "untouched"
	};
	if (!failed) return {
		steps,
		diagnostics
	};
	if (steps.length === 0 && said(STALE)) return {
		steps,
		diagnostics: [OVERTAKEN],
		ending: "untouched"
	};
	if (steps.length === 0 && reported.some(isHeldLock)) return {
		steps,
		diagnostics,
		ending: "untouched"
	};
	if (said(UNSAVED)) return {
		steps,
		diagnostics,
		ending: "unsaved"
	};
	return {
		steps,
		diagnostics,
		...!(hasError(reported) || types.has("change_summary") || signal.aborted) && { ending: "abrupt" }
	};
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
	if (type === "refresh_start" && hook) return `Refreshing ${withoutTextKeys(hook.resource.addr)}`;
	if (type === "apply_start" && hook?.action === "read") return `Reading ${withoutTextKeys(hook.resource.addr)}`;
}
function withoutTextKeys(address) {
	return mapKeys(address, (key) => key.startsWith("[\"") ? "[…]" : key);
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
		`-lock=${session.context.applying ?? false}`,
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
// src/engine/apply.ts
const VARIABLES_SINCE = {
	tofu: "1.11.0",
	terraform: "1.10.0"
};
const ALSO_FOR_APPLY = /^--?(?:lock-timeout|parallelism)(?:=|$)/;
const ENDS = {
	apply_complete: "done",
	apply_errored: "failed"
};
/** The engine writes this file when the backend refuses the new state. */
const RESCUED_STATE = "errored.tfstate";
/** Applies that very plan. `signal` takes the place of the session's, which holds the plan's time limit. */
async function applyPlan(planned, plan, signal) {
	const until = (session) => ({
		...session,
		context: {
			...session.context,
			signal
		}
	});
	const session = until(planned);
	const { engine, context } = session;
	const steps = [];
	const running = /* @__PURE__ */ new Map();
	const reported = [];
	const types = /* @__PURE__ */ new Set();
	const follow = ({ type, hook }) => {
		if (!hook?.action) return;
		const key = `${hook.action} ${hook.resource.addr}`;
		if (type === "apply_start") {
			const step = {
				address: hook.resource.addr,
				action: hook.action
			};
			steps.push(step);
			addTo(running, key, step);
			context.log.info(`${key}: started`);
		}
		const end = ENDS[type];
		const step = end && running.get(key)?.shift();
		if (!step) return;
		step.end = end;
		context.log.info(`${key}: ${end}`);
	};
	const onLine = (line) => {
		const message = parsePlanMessage(line);
		if (!message) return;
		types.add(message.type);
		const diagnostic = diagnosticOfMessage(message);
		if (diagnostic) reported.push(diagnostic);
		follow(message);
	};
	const variables = import_semver.default.gte(engine.version, VARIABLES_SINCE[engine.name]) ? session.variables : [];
	const given = argumentsForApply(plan.planArgs);
	const diagnostics = await inGroup(session, "apply", () => runCommand(session, {
		name: "apply",
		args: [
			"-json",
			"-input=false",
			"-lock=true",
			...given,
			...variables,
			plan.file
		],
		env: {
			TF_CLI_ARGS_apply: context.env.TF_CLI_ARGS_apply,
			TF_WORKSPACE: plan.workspace
		},
		stdout: { onLine },
		reported
	}));
	const applied = conclude({
		steps,
		types,
		reported
	}, withoutRepeats(diagnostics), signal);
	if (!(steps.length > 0 && diagnostics.length > 0) || signal.aborted || applied.ending === "abrupt") return applied;
	const source = applied.ending === "unsaved" ? [RESCUED_STATE] : [];
	return {
		...applied,
		stateJson: await showState(until(plan.reader ?? session), plan, source)
	};
}
/** The engines take both `-name=value` and `-name value`. */
function argumentsForApply(planArgs) {
	return planArgs.flatMap((arg, index) => {
		if (!ALSO_FOR_APPLY.test(arg)) return [];
		return arg.includes("=") ? arg : `${arg}=${planArgs[index + 1]}`;
	});
}
async function showState(session, { scratch, workspace }, source) {
	const file = join(scratch, "state.json");
	const diagnostics = await runCommand(session, {
		name: "show",
		args: [
			"-json",
			...earlyVariables(session),
			...source
		],
		env: { TF_WORKSPACE: workspace },
		stdout: { file }
	});
	return hasError(diagnostics) ? void 0 : file;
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
export { RESCUED_STATE as a, init as c, withSharedProviders as i, plan as l, selectedWorkspace as n, applyPlan as o, readPlan as r, inGroup as s, initWorkspace as t };
