import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { t as require_picomatch } from "./chunk-picomatch.js";
import { n as glob } from "./chunk-dist.js";
import { t as UserError } from "./chunk-errors.js";
import { i as pathFrom } from "./chunk-files.js";
import { t as configFilesIn } from "./chunk-config-files.js";
// src/discover/roots.ts
var import_picomatch = /* @__PURE__ */ __toESM(require_picomatch(), 1);
async function listRoots(options, dir, top, loaded, gate) {
	const given = await Promise.all(options.roots.map((pattern) => expand(pattern, dir)));
	const kept = (given.length > 0 ? [...new Set(given.flat())] : [dir]).filter((path) => !gate.config.exclude.some((pattern) => covers(pattern, path, resolve(top, gate.home))));
	if (kept.length === 0) throw new UserError("Every given folder is under \"exclude\" in the config, so nothing would be planned. Name another folder, or change \"exclude\".");
	return kept.flatMap((path) => rootsIn(path, top, options, loaded));
}
async function expand(pattern, dir) {
	const literal = resolve(dir, pattern);
	if (statSync(literal, { throwIfNoEntry: false })?.isDirectory()) return [literal];
	const folders = (await glob(pattern, {
		cwd: dir,
		onlyDirectories: true,
		expandDirectories: false
	})).map((match) => resolve(dir, match)).filter((path) => configFilesIn(path).length > 0);
	if (folders.length === 0) throw new UserError(`"${pattern}" in "roots" matches no folder with .tf or .tofu files. Give paths from the working directory.`);
	return folders.sort();
}
function matches(pattern, path, home) {
	return import_picomatch.default.isMatch(pathFrom(home, path), pattern.replace(/\/+$/, ""), { dot: true });
}
function covers(pattern, path, home) {
	return matches(pattern, path, home) || matches(`${pattern.replace(/\/+$/, "")}/**`, path, home);
}
function rootsIn(path, top, options, { config, home }) {
	const entries = config.roots.filter((entry) => matches(entry.dir, path, resolve(top, home)));
	const configured = entries.findLast((entry) => entry.workspaces.length > 0)?.workspaces;
	const workspaces = options.workspace ? [options.workspace] : [...new Set(configured ?? [void 0])];
	const dir = pathFrom(top, path);
	return workspaces.map((workspace) => ({
		name: workspace ? `${dir}:${workspace}` : dir,
		dir,
		workspace,
		path,
		varFiles: [...entries.flatMap((entry) => entry["var-files"]), ...options["var-file"]].map((file) => file.replaceAll("{workspace}", () => workspace ?? "default"))
	}));
}
export { listRoots };
