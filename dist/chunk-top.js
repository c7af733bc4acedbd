import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { i as isInside } from "./chunk-files.js";
// src/discover/top.ts
/** The top of the repository that holds `dir`. Outside one it is `cwd`, or else `dir` itself. */
function topOf(dir, cwd) {
	for (let folder = dir;; folder = dirname(folder)) {
		if (existsSync(join(folder, ".git"))) return folder;
		if (folder === dirname(folder)) return isInside(cwd, dir) ? cwd : dir;
	}
}
export { topOf as t };
