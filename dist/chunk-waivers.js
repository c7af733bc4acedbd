import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { t as UserError } from "./chunk-errors.js";
import { n as namesIn, r as readTextIn, t as diskTree } from "./chunk-tree.js";
import { n as didYouMean, t as configSchema } from "./chunk-config.js";
import { i as pathFrom, n as foldersUpFrom, t as firstExisting } from "./chunk-files.js";
import { n as isConfigFile } from "./chunk-config-files.js";
import { t as assetPath } from "./chunk-assets.js";
import { r as removeScratch, t as createScratch } from "./chunk-scratch.js";
import { t as require_picomatch } from "./chunk-picomatch.js";
import { dirname, join, posix, resolve } from "node:path";
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
// src/commands/base.ts
async function openBase(ref, top, source = {}) {
	const [{ fetchCommit, resolveCommit, trackedFiles }, { gitTree }] = await Promise.all([import("./chunk-git.js"), import("./chunk-git-tree.js")]);
	const tracked = await trackedFiles(top);
	if (source.fetch) await fetchCommit(top, ref);
	const commit = await resolveCommit(top, ref);
	if (commit) return {
		commit,
		tracked,
		tree: gitTree(top, commit)
	};
	if (source.remote) return {
		commit: ref,
		tracked,
		tree: source.remote(ref)
	};
	throw new UserError(`The base "${ref}" is not a commit of this repository. Check its name, or get it with "git fetch".`);
}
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
	const fromHome = (path) => posix.join(settings.home, path, ".").replace(/(?<=.)\/$/, "");
	const read = async (path, kind) => {
		const entry = await tree.get(path);
		const source = entry && entry.kind !== "submodule" ? tree : disk;
		if (!await source.get(path)) throw new UserError(`The ${kind} path ${path} does not exist. Correct it, or remove it from the settings.`);
		const files = await filesUnder(path, WANTED[kind], source, disk);
		if (files.size === 0) throw new UserError(`The ${kind} path ${path} holds ${kind === "policy" ? "no rules: it has no .rego file" : "no .json or .yaml file"}. Correct it, or remove it from the settings.`);
		return {
			path,
			files
		};
	};
	const readAll = (all, kind) => Promise.all([...new Set(all)].map((path) => read(path, kind)));
	const named = [...(paths ?? []).map(fromHome), ...request.policies];
	return {
		settings,
		policies: paths || named.length > 0 ? await readAll(named, "policy") : await defaultPolicies(request.dir, tree, disk),
		data: await readAll([...data.map(fromHome), ...request.data], "data")
	};
}
/** A folder named "policies" often holds IAM documents, so one without Rego is no fault. */
async function defaultPolicies(dir, tree, disk) {
	const found = [];
	for (const path of foldersUpFrom(dir).flatMap((folder) => DEFAULT_FOLDERS.map((name) => posix.join(folder, name)))) {
		if ((await tree.get(path))?.kind === "file") continue;
		const files = await filesUnder(path, WANTED.policy, tree, disk);
		if (files.size > 0) found.push({
			path,
			files
		});
	}
	return found;
}
async function filesUnder(top, wanted, tree, disk) {
	const files = /* @__PURE__ */ new Map();
	const pending = [[top, tree]];
	for (const [path, source] of pending) {
		if (pending.length > MAX_ENTRIES) throw new UserError(`${top} holds more than ${MAX_ENTRIES} files, or links that form a loop. Name the folder that holds only the policies.`);
		const entry = await source.get(path);
		if (entry?.kind === "submodule") pending.push([path, disk]);
		if (entry?.kind === "file" && (path === top || wanted.test(path))) files.set(path, await entry.read());
		if (entry?.kind !== "dir") continue;
		for (const name of entry.names) if (name !== ".git" && name !== ".terraform") pending.push([posix.join(path, name), source]);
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
	const fromTop = (path) => pathFrom(top, firstExisting(path, [cwd, context.dir]));
	const configFile = options.config && pathFrom(top, resolve(cwd, options.config));
	const gateIn = (tree, settings) => readGate({
		settings,
		dir,
		policies: options.policy.map(fromTop),
		data: options.data.map(fromTop)
	}, tree, disk);
	const settings = await loadConfig(disk, configFile, dir);
	if (!base) return {
		settings,
		gate: await gateIn(disk, settings)
	};
	const gate = await inBase(base, async () => {
		if (!configFile || (await base.tree.get(configFile))?.kind === "file") return gateIn(base.tree, await loadConfig(base.tree, configFile, dir));
		const isAdded = !configFile.startsWith("../") && (base.tracked?.has(configFile) ?? true);
		return gateIn(base.tree, isAdded ? defaultConfig() : settings);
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
/** A fault in the base's gate is not in the files that the user is looking at, so it says where it is. */
async function inBase(base, work) {
	try {
		return await work();
	} catch (error) {
		if (!base || !(error instanceof UserError)) throw error;
		throw new UserError(`${error.message}\nPolicies and their settings are read from the base commit, ${base.commit.slice(0, 7)}, so a fault in them must be mended there.`);
	}
}
// src/discover/modules.ts
/** Reads each folder of a tree once. */
var Modules = class {
	tree;
	#loaded = /* @__PURE__ */ new Map();
	constructor(tree) {
		this.tree = tree;
	}
	at(dir) {
		const module = this.#loaded.get(dir) ?? loadModule(this.tree, dir);
		this.#loaded.set(dir, module);
		return module;
	}
	/** The module in `dir`, then every local module that it calls, directly or not. */
	async reachedFrom(dir) {
		const dirs = /* @__PURE__ */ new Set([dir]);
		const modules = [];
		for (const next of dirs) {
			const module = await this.at(next);
			modules.push(module);
			for (const call of localCalls(module)) dirs.add(call.dir);
		}
		return modules;
	}
};
function localCalls({ dir, blocks }) {
	return blocks.flatMap(({ type, labels: [name], attributes }) => {
		const source = attributes.get("source")?.literal;
		if (type !== "module" || !name || typeof source !== "string" || !/^\.\.?(?:[\\/]|$)/.test(source)) return [];
		return [{
			name,
			dir: posix.join(dir, source.replaceAll("\\", "/"), ".").replace(/\/$/, "")
		}];
	});
}
async function parseFile(path, text, holds) {
	if (path.endsWith(".json")) return (await import("./chunk-hcl-json.js")).parseHclJson(text, holds);
	return (await import("./chunk-hcl2.js")).parseHcl(text);
}
async function loadModule(tree, dir) {
	const names = (await namesIn(tree, dir)).filter(isConfigFile);
	const inUse = names.filter((name) => !/\.tf(?:\.json)?$/.test(name) || !names.includes(name.replace(/\.tf(?=(?:\.json)?$)/, ".tofu")));
	const module = {
		dir,
		files: [],
		blocks: []
	};
	for (const name of inUse.toSorted((a, b) => Number(isOverride(a)) - Number(isOverride(b)))) {
		const file = posix.join(dir, name);
		const text = await readTextIn(tree, file);
		if (text === void 0) continue;
		module.files.push(file);
		for (const block of (await parseFile(name, text, "configuration")).blocks) {
			const original = isOverride(name) && block.labels.length > 0 && module.blocks.find((other) => isSame(other, block));
			if (original) for (const [key, attribute] of block.attributes) original.attributes.set(key, attribute);
			else module.blocks.push({
				...block,
				file
			});
		}
	}
	return module;
}
function isOverride(name) {
	return /(?:^|_)override\.(?:tf|tofu)(?:\.json)?$/.test(name);
}
function isSame(a, b) {
	return a.type === b.type && a.labels.join(".") === b.labels.join(".");
}
// src/policy/pack/rules.ts
function builtinRules() {
	return JSON.parse(readFileSync(assetPath("pack.json"), "utf8")).map(({ name, severity, description }) => ({
		rule: name,
		severity,
		description,
		builtin: true
	}));
}
// src/report/address.ts
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** The names in an address, without instance keys, which can hold dots. */
function namesOf(address) {
	return address.replace(INSTANCE_KEY, "").split(".");
}
/**
* Only `*` is special in a pattern, since brackets and quotes are part of addresses. As with
* `-target`, a resource covers its instances and a module all that it holds.
*/
function matchesAddress(pattern, address) {
	return [address, address.replace(INSTANCE_KEY, "")].some((form) => [
		pattern,
		`${pattern}[*`,
		`${pattern}.*`
	].some((variant) => matchesWildcard(variant, form)));
}
function matchesWildcard(pattern, text) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return pattern === text;
	if (!text.startsWith(first)) return false;
	let at = first.length;
	for (const part of rest) {
		at = text.indexOf(part, at);
		if (at === -1) return false;
		at += part.length;
	}
	return text.length - last.length >= at && text.endsWith(last);
}
const STEP = `[\\p{L}\\d_-]+(?:${INSTANCE_KEY.source})?`;
const DOTTED = new RegExp(`${STEP}(?:\\.${STEP})*`, "gu");
/** The first of `addresses` that a sentence names, alone or with an attribute after it. */
function addressIn(text, addresses) {
	for (const [candidate] of text.matchAll(DOTTED)) {
		let prefix = "";
		for (const [step] of candidate.matchAll(new RegExp(STEP, "gu"))) {
			prefix += prefix === "" ? step : `.${step}`;
			if (addresses.has(prefix)) return prefix;
		}
	}
}
// src/policy/severity.ts
/** A rule's own entry wins over a pattern, and a later pattern over an earlier one. */
function levelOf(rule, usual, { rules }) {
	if (Object.hasOwn(rules, rule)) return rules[rule] ?? usual;
	return Object.entries(rules).findLast(([pattern]) => matchesWildcard(pattern, rule))?.[1] ?? usual;
}
/**
* Refuses a misspelt built-in rule. A user's rule that is absent only gives a warning, since one
* config can serve runs with different policies.
*/
function checkRuleNames({ config, placeOf }, known) {
	return [...Object.keys(config.policy.rules).map((rule) => [rule, ["rules", rule]]), ...config.policy.waivers.map(({ rule }, i) => [rule, [
		"waivers",
		i,
		"rule"
	]])].filter(([pattern]) => !known.some((rule) => matchesWildcard(pattern, rule))).map(([rule, path]) => {
		const message = `${placeOf(["policy", ...path])}: there is no rule "${rule}". ${didYouMean(rule, known)}`;
		if (!rule.includes(".")) throw new UserError(message);
		return message;
	});
}
// src/policy/sources.ts
/** Puts a gate's files on disk, where `opa` can read them. */
async function writeSources(gate, scratch) {
	const place = async ({ path, files }, folder) => {
		const copy = join(scratch, folder, files.has(path) ? posix.basename(path) : "");
		for (const [file, content] of files) {
			const target = join(copy, posix.relative(path, file));
			await mkdir(dirname(target), { recursive: true });
			await writeFile(target, content);
		}
		return {
			path: copy,
			shown: path
		};
	};
	return {
		policies: await Promise.all(gate.policies.map((path, i) => place(path, `policy-${i}`))),
		data: await Promise.all(gate.data.map((path, i) => place(path, `data-${i}`))),
		timeoutMs: timeoutOf(gate)
	};
}
async function withSources(gate, context, use) {
	const scratch = await createScratch(context.env);
	try {
		return await use(await writeSources(gate, scratch));
	} finally {
		await removeScratch(scratch);
	}
}
function timeoutOf({ settings }) {
	return settings.config.policy["timeout-seconds"] * 1e3;
}
/** A gate's own policies, compiled, if it has any. */
async function openUserPolicies(gate, context) {
	if (gate.policies.length === 0) return void 0;
	const { loadUserPolicies } = await import("./chunk-user.js");
	const scratch = await createScratch(context.env);
	try {
		const policies = await loadUserPolicies(await writeSources(gate, scratch), context);
		return {
			rules: policies.rules,
			evaluate: (subject) => policies.evaluate(subject),
			close: () => policies.close().finally(() => removeScratch(scratch))
		};
	} catch (error) {
		await removeScratch(scratch);
		throw error;
	}
}
// src/commands/judges.ts
async function withJudges(gates, base, options, context, use) {
	const builtin = !options["no-builtin"];
	const opened = [];
	const open = async (gate, shared) => {
		const user = shared ? shared.user : await openUserPolicies(gate, context);
		if (user && !shared) opened.push(user);
		const all = [...builtinRules(), ...user?.rules ?? []];
		for (const warning of checkRuleNames(gate.settings, all.map(({ rule }) => rule))) context.log.warn(warning);
		return {
			gate,
			user,
			rules: all.flatMap((info) => {
				const severity = levelOf(info.rule, info.severity, gate.settings.config.policy);
				return severity === "off" || info.builtin && !builtin ? [] : [{
					...info,
					severity
				}];
			})
		};
	};
	try {
		const judges = {
			inForce: await inBase(base, () => open(gates.gate)),
			proposalError: gates.proposed?.error,
			builtin,
			code: await codeOf(base, builtin, context),
			today: (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)
		};
		try {
			const { gate, sameSources } = gates.proposed ?? {};
			if (gate) judges.proposed = await open(gate, sameSources ? judges.inForce : void 0);
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			judges.proposalError = error.message;
		}
		return await use(judges);
	} finally {
		await Promise.all(opened.map((policies) => policies.close()));
	}
}
async function codeOf(base, builtin, { top }) {
	const head = new Modules(diskTree(top));
	if (base) return {
		head,
		base: new Modules(base.tree),
		tracked: base.tracked
	};
	return {
		head,
		tracked: builtin ? await (await import("./chunk-git.js")).trackedFiles(top) : void 0
	};
}
// src/policy/waivers.ts
var import_picomatch = /* @__PURE__ */ __toESM(require_picomatch(), 1);
function isExpired({ expires }, today) {
	return expires !== void 0 && expires < today;
}
/** `names` are what a waiver's `root` is matched against. A waiver holds through its last day. */
function waiverFor(finding, names, waivers, today) {
	const matching = waivers.filter(({ rule, address, root }) => matchesWildcard(rule, finding.rule) && (address === void 0 || address === "*" || matchesAddress(address, finding.address ?? "")) && (root === void 0 || names.some((name) => matchesRoot(root, name))));
	const live = matching.find((waiver) => !isExpired(waiver, today));
	if (live) return { waived: {
		reason: live.reason,
		...live.expires && { expires: live.expires }
	} };
	const [expired] = matching;
	return expired?.expires ? { expiredWaiver: {
		reason: expired.reason,
		expires: expired.expires
	} } : {};
}
function matchesRoot(pattern, name) {
	return pattern === name || pattern === "**" || import_picomatch.default.isMatch(name, pattern.replace(/(?<=.)\/+$/, ""), { dot: true });
}
/** A root goes by its folder, with or without its workspace, and by the name that reports give it. */
function namesOfRoot({ name, dir, workspace }, fromHome) {
	const folder = fromHome(dir);
	return [
		name,
		folder,
		...workspace ? [`${folder}:${workspace}`] : []
	];
}
export { timeoutOf as a, addressIn as c, localCalls as d, parseFile as f, withJudges as i, namesOf as l, openBase as m, namesOfRoot as n, withSources as o, readGates as p, waiverFor as r, levelOf as s, isExpired as t, builtinRules as u };
