import { readFileSync, readdirSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
// src/tree.ts
function diskTree(top) {
	return {
		top,
		async get(path) {
			const file = resolve(top, path);
			const found = statOrNothing(file);
			if (found?.isDirectory()) return {
				kind: "dir",
				names: readdirSync(file).sort()
			};
			return found?.isFile() ? {
				kind: "file",
				read: async () => readFileSync(file)
			} : void 0;
		}
	};
}
function statOrNothing(file) {
	try {
		return statSync(file, { throwIfNoEntry: false });
	} catch (error) {
		if (["ENOTDIR", "ELOOP"].includes(error.code ?? "")) return void 0;
		throw error;
	}
}
const MAX_LINKS = 40;
/** A commit as a tree. `lookUp` is asked once for each path, and only for paths that hold no link. */
function storedTree(lookUp) {
	const known = /* @__PURE__ */ new Map();
	const entryAt = (path) => {
		if (!known.has(path)) known.set(path, lookUp(path));
		return known.get(path) ?? Promise.resolve(void 0);
	};
	async function get(path, links) {
		const steps = posix.normalize(path).split("/").filter((step) => step !== "." && step !== "");
		let here = ".";
		let entry = await entryAt(here);
		for (const [i, step] of steps.entries()) {
			if (entry?.kind === "submodule") return {
				...entry,
				at: here,
				rest: steps.slice(i).join("/")
			};
			if (entry?.kind !== "dir" || !entry.names.includes(step)) return void 0;
			const parent = here;
			here = posix.join(here, step);
			entry = await entryAt(here);
			if (entry?.kind !== "link") continue;
			if (links === MAX_LINKS || posix.isAbsolute(entry.target)) return void 0;
			return get(posix.join(parent, entry.target, ...steps.slice(i + 1)), links + 1);
		}
		if (entry?.kind === "submodule") return {
			...entry,
			at: here,
			rest: "."
		};
		return entry?.kind === "link" ? void 0 : entry;
	}
	return { get: (path) => get(path, 0) };
}
const decoder = new TextDecoder();
async function readTextIn(tree, path) {
	const entry = await tree.get(path);
	return entry?.kind === "file" ? decoder.decode(await entry.read()) : void 0;
}
async function namesIn(tree, dir) {
	const entry = await tree.get(dir);
	return entry?.kind === "dir" ? entry.names : [];
}
export { storedTree as i, namesIn as n, readTextIn as r, diskTree as t };
