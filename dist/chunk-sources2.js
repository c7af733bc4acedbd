import { stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { t as UserError } from "./chunk-errors.js";
import { c as unlessMissing } from "./chunk-files.js";
// src/policy/rego/sources.ts
const BUNDLE = /\.(wasm|tar\.gz|tgz)$/;
async function findPolicies(paths) {
	const rego = [];
	const bundles = /* @__PURE__ */ new Map();
	for (const given of paths) {
		const files = await filesAt(given, "**/*.rego", "policy");
		const [first] = files;
		if (first?.path.endsWith(".rego")) rego.push({
			shown: given.shown,
			files
		});
		else if (first && BUNDLE.test(first.path)) bundles.set(first.shown, first);
		else throw new UserError(`There is no policy in ${given.shown}. Give a .rego file, a folder that holds some, or a wasm bundle (.tar.gz or .wasm).`);
	}
	return {
		rego,
		bundles: [...bundles.values()]
	};
}
/** The file itself, or what matches `pattern` below the folder. */
async function filesAt({ path, shown }, pattern, kind) {
	const found = await unlessMissing(stat(path));
	if (!found) throw new UserError(`The ${kind} path ${shown} does not exist. Correct it or leave it out.`);
	if (!found.isDirectory()) return [{
		path,
		shown: posix.normalize(shown),
		folders: []
	}];
	const { glob } = await import("./chunk-dist2.js");
	return (await glob(pattern, {
		cwd: path,
		dot: true
	})).sort().map((name) => ({
		path: join(path, name),
		shown: posix.join(shown, name),
		folders: name.split("/").slice(0, -1)
	}));
}
/** Paths may overlap, as `policy` and `policy/lib` do. */
function distinctFiles(sources) {
	const files = sources.flatMap((source) => source.files);
	return [...new Map(files.map((file) => [file.shown, file])).values()];
}
export { filesAt as n, findPolicies as r, distinctFiles as t };
