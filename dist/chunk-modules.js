import { posix } from "node:path";
import { n as namesIn, r as readTextIn } from "./chunk-tree.js";
import { o as isConfigFile } from "./chunk-config-files.js";
// src/discover/modules.ts
/** Reads each folder of a tree once. */
var Modules = class {
	tree;
	#loaded = /* @__PURE__ */ new Map();
	#files = /* @__PURE__ */ new Map();
	constructor(tree) {
		this.tree = tree;
	}
	at(dir) {
		const module = this.#loaded.get(dir) ?? loadModule(this.tree, dir);
		this.#loaded.set(dir, module);
		return module;
	}
	/** A file that is no part of a module, such as Terragrunt's. Undefined when it is missing. */
	file(path) {
		const holds = path.endsWith(".tfvars.json") ? "values" : "configuration";
		const body = this.#files.get(path) ?? readTextIn(this.tree, path).then((text) => text === void 0 ? void 0 : parseFile(path, text, holds));
		this.#files.set(path, body);
		return body;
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
let jsonSyntax;
let nativeSyntax;
async function parseFile(path, text, holds) {
	if (path.endsWith(".json")) return (await (jsonSyntax ??= import("./chunk-hcl-json.js"))).parseHclJson(text, holds);
	return (await (nativeSyntax ??= import("./chunk-hcl2.js"))).parseHcl(text);
}
async function loadModule(tree, dir) {
	const names = (await namesIn(tree, dir)).filter(isConfigFile);
	const inUse = names.filter((name) => !/\.tf(?:\.json)?$/.test(name) || !names.includes(name.replace(/\.tf(?=(?:\.json)?$)/, ".tofu")));
	const module = {
		dir,
		files: [],
		blocks: [],
		broken: []
	};
	for (const name of inUse.toSorted((a, b) => Number(isOverride(a)) - Number(isOverride(b)))) {
		const file = posix.join(dir, name);
		const text = await readTextIn(tree, file);
		if (text === void 0) continue;
		module.files.push(file);
		const { blocks, broken } = await parseFile(name, text, "configuration");
		if (broken) module.broken.push(file);
		for (const block of blocks) {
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
export { localCalls as n, parseFile as r, Modules as t };
