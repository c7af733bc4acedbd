import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { o as readText } from "./chunk-files.js";
import { r as nameKind } from "./chunk-names.js";
import { a as isAutoVarFile, r as configFilesIn } from "./chunk-config-files.js";
import { r as parseHcl } from "./chunk-hcl.js";
import { t as parseHclJson } from "./chunk-hcl-json2.js";
// src/discover/variables.ts
/**
* Learns a root's secret inputs from its files. A run that fails early leaves no plan to say what
* is sensitive, and its errors can still quote a value.
*/
async function learnSecretInputs(dir, given, env, secrets) {
	if (!existsSync(dir)) return;
	const sensitive = /* @__PURE__ */ new Set();
	const learn = (name, attribute) => {
		for (const value of attribute?.constants ?? []) if (sensitive.has(name)) secrets.add(value);
		else secrets.addNamed(name, value);
		for (const [key, entry] of attribute?.entries ?? []) if (nameKind(key) === "secret") learn(key, entry);
	};
	for (const file of configFilesIn(dir)) for (const { type, labels, attributes } of (await parseFile(join(dir, file), "configuration")).blocks) {
		if (type !== "variable" || labels[0] === void 0) continue;
		if (["sensitive", "ephemeral"].some((flag) => attributes.get(flag)?.literal === true)) sensitive.add(labels[0]);
		learn(labels[0], attributes.get("default"));
	}
	const automatic = readdirSync(dir).filter(isAutoVarFile);
	for (const file of [...automatic, ...given.files]) for (const [name, attribute] of (await parseFile(resolve(dir, file), "values")).attributes) learn(name, attribute);
	const fromEnvironment = Object.entries(env).flatMap(([name, value = ""]) => name.startsWith("TF_VAR_") ? [[name.slice(7), value]] : []);
	for (const [name, value] of [...fromEnvironment, ...given.assignments]) {
		learn(name, {
			line: 0,
			source: value,
			constants: [value]
		});
		if (/^\s*[{[]/.test(value)) learn(name, (await parseHcl(`value = ${value}\n`)).attributes.get("value"));
	}
}
async function parseFile(path, holds) {
	if (!existsSync(path) || !statSync(path).isFile()) return {
		attributes: /* @__PURE__ */ new Map(),
		blocks: []
	};
	const text = await readText(path);
	return path.endsWith(".json") ? parseHclJson(text, holds) : parseHcl(text);
}
export { learnSecretInputs };
