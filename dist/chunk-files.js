import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { isAbsolute, posix, relative, resolve, sep } from "node:path";
import { t as UserError } from "./chunk-errors.js";
// src/files.ts
/** UTF-8, without a byte order mark. */
async function readText(path) {
	return new TextDecoder().decode(await readFile(path));
}
/** A path as reports and globs spell it: with slashes, and "." for `top` itself. */
function pathFrom(top, path) {
	return relative(top, path).split(sep).join("/") || ".";
}
function isInside(folder, path) {
	const way = relative(folder, path);
	return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
async function unlessMissing(reading) {
	try {
		return await reading;
	} catch (error) {
		const { code } = error;
		if (code === "ENOENT" || code === "ENOTDIR") return void 0;
		throw error;
	}
}
async function readTextOrEmpty(path) {
	return await unlessMissing(readText(path)) ?? "";
}
/** A folder and its parents, for a path from the repository's top. */
function foldersUpFrom(dir) {
	return dir === "." ? [dir] : [dir, ...foldersUpFrom(posix.dirname(dir))];
}
/** The file in the one folder that has it, or else in the first folder. */
function findIn(file, [first, ...others]) {
	const found = [...new Set([first, ...others].map((folder) => resolve(folder, file)))].filter(existsSync);
	if (found.length > 1) throw ambiguous(found);
	return found[0] ?? resolve(first, file);
}
function ambiguous(paths) {
	return new UserError(`One given path could mean ${paths.join(" or ")}. Remove one, or give the path in full.`);
}
export { pathFrom as a, unlessMissing as c, isInside as i, findIn as n, readText as o, foldersUpFrom as r, readTextOrEmpty as s, ambiguous as t };
