import { t as Modules } from "./chunk-modules.js";
import { r as readTextIn, t as diskTree } from "./chunk-tree.js";
import { t as UserError } from "./chunk-errors.js";
import { n as contextOf } from "./chunk-context.js";
import { posix, resolve } from "node:path";
import { a as pathFrom, r as foldersUpFrom, t as ambiguous } from "./chunk-files.js";
import { t as configSchema } from "./chunk-config.js";
// src/policy/gate.ts
const DEFAULT_FOLDERS = ["policy", "policies"];
const MAX_ENTRIES = 2e4;
const WANTED = {
	policy: /\.rego$/,
	data: /\.(?:json|ya?ml)$/
};
/** A path that `tree` lacks is taken from `disk`: an earlier step may have fetched or built it. */
async function readGate(request, tree, disk) {
	const { settings } = request;
	const { paths, data } = settings.config.policy;
	const fromHome = (path) => [posix.join(settings.home, path, ".").replace(/(?<=.)\/$/, "")];
	const read = async (candidates, kind) => {
		const inTree = await theOneIn(tree, candidates);
		const path = inTree ?? await theOneIn(disk, candidates);
		if (path === void 0) throw new UserError(`The ${kind} path ${candidates[0]} does not exist. Correct it, or remove it from the settings.`);
		const files = await filesUnder(path, WANTED[kind], inTree === void 0 ? disk : tree);
		if (files.size === 0) throw new UserError(`The ${kind} path ${path} holds ${kind === "policy" ? "no rules: it has no .rego file" : "no .json or .yaml file"}. Correct it, or remove it from the settings.`);
		return {
			path,
			files
		};
	};
	const readAll = async (all, kind) => {
		const found = await Promise.all(all.map((candidates) => read(candidates, kind)));
		return [...new Map(found.map((one) => [one.path, one])).values()];
	};
	const named = [...(paths ?? []).map(fromHome), ...request.policies];
	return {
		settings,
		policies: paths || named.length > 0 ? await readAll(named, "policy") : await defaultPolicies(request.dir, tree),
		data: await readAll([...data.map(fromHome), ...request.data], "data")
	};
}
/** A change must not be able to put a policy of its own in front of the real one. */
async function theOneIn(tree, candidates) {
	const found = [];
	for (const path of new Set(candidates)) if (await tree.get(path)) found.push(path);
	if (found.length > 1) throw ambiguous(found);
	return found[0];
}
/** A folder named "policies" often holds IAM documents, so one without Rego is no fault. */
async function defaultPolicies(dir, tree) {
	const found = [];
	for (const path of foldersUpFrom(dir).flatMap((folder) => DEFAULT_FOLDERS.map((name) => posix.join(folder, name)))) {
		const entry = await tree.get(path);
		if (entry?.kind !== "dir") continue;
		if (entry.names.length === 0 && await tree.get(".gitmodules")) throw new UserError(`${path} is empty, like a submodule that is not checked out. Check it out, or set "policy.paths" in plumbline.yml.`);
		const files = await filesUnder(path, WANTED.policy, tree);
		if (files.size > 0) found.push({
			path,
			files
		});
	}
	return found;
}
async function filesUnder(top, wanted, tree) {
	const files = /* @__PURE__ */ new Map();
	const pending = [top];
	for (const path of pending) {
		if (pending.length > MAX_ENTRIES) throw new UserError(`${top} holds more than ${MAX_ENTRIES} files, or links that form a loop. Name the folder that holds only the policies.`);
		const entry = await tree.get(path);
		if (entry?.kind === "file" && (path === top || wanted.test(path))) files.set(path, await entry.read());
		if (entry?.kind !== "dir") continue;
		for (const name of entry.names) if (name !== ".git" && name !== ".terraform") pending.push(posix.join(path, name));
	}
	return files;
}
/** The files in which two gates differ. */
function changedGateFiles(base, head) {
	const decisive = ({ settings: { config, home } }) => JSON.stringify([
		config.policy,
		config.exclude,
		config.exclude.length > 0 && home
	]);
	const filesOf = ({ policies, data }) => new Map([...policies, ...data].flatMap(({ files }) => [...files]));
	const text = (bytes) => bytes && Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
	const [before, after] = [filesOf(base), filesOf(head)];
	return {
		settings: decisive(base) === decisive(head) ? [] : [head.settings.file ?? base.settings.file ?? ""],
		sources: [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((file) => text(before.get(file)) !== text(after.get(file))).sort()
	};
}
// src/settings/load-config.ts
const NAMES = ["plumbline.yml", "plumbline.yaml"];
function defaultConfig() {
	return {
		config: configSchema.parse({}),
		home: ".",
		placeOf: () => "the config"
	};
}
/** Reads `given`, or else the nearest config file from `dir` up. */
async function loadConfig(tree, given, dir) {
	const nearby = foldersUpFrom(dir).flatMap((folder) => NAMES.map((name) => posix.join(folder, name)));
	for (const file of given === void 0 ? nearby : [given]) {
		const text = await readTextIn(tree, file);
		if (text === void 0) continue;
		const { parseConfig } = await import("./chunk-parse-config.js");
		return {
			...parseConfig(file, text),
			file,
			home: homeOf(file)
		};
	}
	if (given === void 0) return defaultConfig();
	throw new UserError(`The config file ${given} does not exist. Correct the path, or leave it out to use the defaults.`);
}
function homeOf(file) {
	if (file.startsWith("../")) return ".";
	const folder = posix.dirname(file);
	return posix.basename(folder) === ".github" ? posix.dirname(folder) : folder;
}
// src/commands/gates.ts
async function readGates(options, context, base) {
	const { top, cwd } = context;
	const disk = diskTree(top);
	const dir = pathFrom(top, context.dir);
	const fromTop = (path) => [pathFrom(top, resolve(cwd, path)), pathFrom(top, resolve(context.dir, path))];
	const configFile = configFileOf(options, context);
	const gateIn = (tree, settings) => readGate({
		settings,
		dir,
		policies: options.policy.map(fromTop),
		data: options.data.map(fromTop)
	}, tree, disk);
	const settings = await readSettings(options, context);
	if (!base) return {
		settings,
		gate: await gateIn(disk, settings)
	};
	const tree = (await import("./chunk-submodules.js")).withSubmodules(base.tree, top);
	const gate = await inBase(base, async () => {
		if (!configFile || (await tree.get(configFile))?.kind === "file") return gateIn(tree, await loadConfig(tree, configFile, dir));
		const isAdded = !configFile.startsWith("../") && (base.tracked?.has(configFile) ?? true);
		return gateIn(tree, isAdded ? defaultConfig() : settings);
	});
	try {
		const head = await gateIn(disk, settings);
		const changed = changedGateFiles(gate, head);
		const files = [...changed.settings, ...changed.sources];
		return {
			settings,
			gate,
			...files.length > 0 && { proposed: {
				files,
				gate: head,
				sameSources: changed.sources.length === 0
			} }
		};
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		return {
			settings,
			gate,
			proposed: {
				files: [],
				error: error.message
			}
		};
	}
}
function readSettings(options, context) {
	return loadConfig(diskTree(context.top), configFileOf(options, context), pathFrom(context.top, context.dir));
}
function configFileOf({ config }, { top, cwd }) {
	return config && pathFrom(top, resolve(cwd, config));
}
/** A fault in the base's gate is not in the files that the user is looking at, so it says where it is. */
async function inBase(base, work) {
	try {
		return await work();
	} catch (error) {
		if (!base || !(error instanceof UserError)) throw error;
		throw new UserError(`${error.message}\nPolicies and their settings are read from the base commit, ${base.commit.slice(0, 7)}, so a fault in them must be mended there.`);
	}
}
// src/commands/base.ts
async function openBase(ref, top, workflow) {
	const [{ fetchCommit, resolveCommit, trackedFiles }, { gitTree }, { committedChanges, localChanges }] = await Promise.all([
		import("./chunk-git.js"),
		import("./chunk-git-tree2.js"),
		import("./chunk-changed.js")
	]);
	if (workflow) await fetchCommit(top, ref);
	const commit = await resolveCommit(top, ref);
	const tree = commit ? gitTree(top, commit) : workflow?.tree?.(ref);
	if (!tree) throw new UserError(`The base "${ref}" is not a commit of this repository. Check its name, or get it with "git fetch".`);
	return {
		commit: commit ?? ref,
		tree,
		tracked: await trackedFiles(top),
		async changedFiles() {
			return (commit ? await (workflow ? committedChanges : localChanges)(top, commit) : void 0) ?? workflow?.changedFiles?.();
		}
	};
}
// src/commands/setting.ts
async function readSetting(options, job) {
	const context = contextOf(options, job);
	const base = options.base === void 0 ? void 0 : await openBase(options.base, context.top, job.baseSource);
	return {
		context,
		base,
		code: {
			head: new Modules(diskTree(context.top)),
			base: base && new Modules(base.tree)
		},
		gates: await readGates(options, context, base)
	};
}
/** False where there is no base. A checkout can turn line endings, which changes nothing. */
async function isAsInBase(file, { head, base }) {
	if (!base) return false;
	const [before, after] = await Promise.all([base, head].map(async ({ tree }) => (await readTextIn(tree, file))?.replaceAll("\r\n", "\n")));
	return before !== void 0 && before === after;
}
export { readSettings as a, readGates as i, readSetting as n, inBase as r, isAsInBase as t };
