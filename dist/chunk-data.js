import { isDeepStrictEqual } from "node:util";
import { t as UserError } from "./chunk-errors.js";
import { o as readText } from "./chunk-files.js";
import { r as isObject, s as parseExact, t as child } from "./chunk-json.js";
import { n as filesAt } from "./chunk-sources2.js";
// src/policy/rego/data.ts
/** As in conftest, a file's folder is its place in `data`, and its name plays no part. */
async function loadData(paths) {
	let data = {};
	for (const given of paths) {
		const files = await filesAt(given, "**/*.{json,yaml,yml}", "data");
		if (!/\.(json|ya?ml)$/.test(files[0]?.path ?? "")) throw new UserError(`There is no data in ${given.shown}. Give a .json, .yaml or .yml file, or a folder that holds some.`);
		for (const file of files) data = mergeData(data, await readDataFile(file), file.shown);
	}
	return data;
}
function mergeData(base, added, shown, place = "data") {
	const merged = Object.entries(added).map(([key, value]) => {
		const old = child(base, key);
		if (old === void 0 || isDeepStrictEqual(old, value)) return [key, value];
		if (isObject(old) && isObject(value)) return [key, mergeData(old, value, shown, `${place}.${key}`)];
		throw new UserError(`${shown} sets ${place}.${key}, which other data sets too. Keep one, or move a file to a folder of its own.`);
	});
	return {
		...base,
		...Object.fromEntries(merged)
	};
}
async function readDataFile({ path, shown, folders }) {
	const text = await readText(path);
	const value = path.endsWith(".json") ? parseJson(shown, text) : (await import("./chunk-yaml.js")).parseYaml(shown, text);
	const placed = folders.reduceRight((inner, key) => ({ [key]: inner }), value ?? {});
	if (isObject(placed)) return placed;
	throw new UserError(`${shown} does not hold an object, so it has no place in data. Put its value under a key.`);
}
function parseJson(shown, text) {
	try {
		return parseExact(text);
	} catch {
		throw new UserError(`${shown} is not valid JSON. Correct it, or move it out of the data path.`);
	}
}
export { mergeData as n, loadData as t };
