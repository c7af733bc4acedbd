import { n as namesIn } from "./chunk-tree.js";
import { c as isStackFile } from "./chunk-config-files.js";
import { posix } from "node:path";
/** A space in a folder's name, which does not end a word of a command. */
const SPACE = "";
const GAP = /[\uE000\uE001]/;
function isKnown(text) {
	return !GAP.test(text);
}
function anchored(dir) {
	return dir === "." ? "" : `/${dir.replaceAll(" ", SPACE)}`;
}
function plainText(text) {
	return text.replaceAll(SPACE, " ");
}
/** Undefined for a path that leads out of the repository, or that only an override could give. */
function targetOf(value, cwd) {
	const text = plainText(value).replaceAll("\\", "/");
	if (/^(?:[/~]|[\w+]+:)/.test(text) || text.startsWith("")) return void 0;
	const start = text.lastIndexOf("");
	const [known = "", ...rest] = (start < 0 ? `${cwd}/${text}` : `.${text.slice(start + 1)}`).split(GAP);
	const tail = rest.at(-1);
	if (tail === void 0) return { path: known };
	const climbs = rest.some((part) => /(?:^|\/)\.\.(?:\/|$)/.test(part));
	const folder = known.slice(0, Math.max(known.lastIndexOf("/"), 1));
	const ending = posix.basename(tail);
	return {
		path: climbs || text.startsWith("") ? "." : folder,
		ending: /^\.+$/.test(ending) ? "" : ending
	};
}
/** The paths that are known in full. */
function knownPaths(values, cwd) {
	return values.filter(isKnown).flatMap((value) => {
		const target = targetOf(value, cwd);
		return target ? tidy(target.path) : [];
	});
}
function tidy(path) {
	return posix.normalize(path).replace(/\/$/, "");
}
function childOf(dir, name) {
	return dir === "." ? name : `${dir}/${name}`;
}
/** The folders that hold `path`, nearest first, up to ".". */
function parentsOf(path) {
	const parents = [];
	for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) parents.push(path.slice(0, end));
	return path === "." ? parents : [...parents, "."];
}
function isWithin(path, dir) {
	return dir === "." || path === dir || path.startsWith(`${dir}/`);
}
/** `path` is within `dir`. */
function below(path, dir) {
	return dir === "." ? path : path.slice(dir.length + 1);
}
function relativeTo(from, to) {
	return posix.relative(`/${from}`, `/${to}`) || ".";
}
// src/discover/stack-module.ts
/** The blocks of a Stack's component and deployment files. */
async function stackModule(dir, modules) {
	const module = {
		dir,
		files: [],
		blocks: [],
		broken: []
	};
	for (const name of (await namesIn(modules.tree, dir)).filter(isStackFile)) {
		const file = childOf(dir, name);
		const body = await modules.file(file);
		if (!body) continue;
		module.files.push(file);
		module.blocks.push(...body.blocks.map((block) => ({
			...block,
			file
		})));
		if (body.broken) module.broken.push(file);
	}
	return module;
}
export { isKnown as a, parentsOf as c, targetOf as d, tidy as f, childOf as i, plainText as l, anchored as n, isWithin as o, below as r, knownPaths as s, stackModule as t, relativeTo as u };
