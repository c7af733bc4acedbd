import { existsSync } from "node:fs";
import { join } from "node:path";
import { t as UserError } from "./chunk-errors.js";
import { n as fetchCommit } from "./chunk-git2.js";
import { t as gitTree } from "./chunk-git-tree.js";
// src/discover/submodules.ts
/** A commit's tree that leads on into each submodule, at the commit that it pins. */
function withSubmodules(tree, top) {
	const opened = /* @__PURE__ */ new Map();
	async function open(path, commit) {
		const folder = join(top, path);
		if (existsSync(join(folder, ".git")) && await fetchCommit(folder, commit)) return withSubmodules(gitTree(folder, commit), folder);
		throw new UserError(`The submodule ${path} is not checked out with its commit ${commit.slice(0, 7)}. Set "submodules: true" in actions/checkout.`);
	}
	return { async get(path) {
		const entry = await tree.get(path);
		if (entry?.kind !== "submodule") return entry;
		const { at = path, rest = "." } = entry;
		const inner = opened.get(at) ?? open(at, entry.commit);
		opened.set(at, inner);
		return (await inner).get(rest);
	} };
}
export { withSubmodules };
