import { readFile } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";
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
export { unlessMissing as a, readTextOrEmpty as i, pathFrom as n, readText as r, isInside as t };
