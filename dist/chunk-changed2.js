import { i as headAndParents, r as git } from "./chunk-git2.js";
// src/discover/changed.ts
/** What HEAD changes since it left `base`. */
async function committedChanges(top, base) {
	const from = (await headAndParents(top))[1] === base ? base : await mergeBase(top, base);
	return from === void 0 ? void 0 : diff(top, from, "HEAD");
}
/** The same for the working tree, new files included. Without the history it also counts the base's own changes. */
async function localChanges(top, base) {
	const edited = await diff(top, await mergeBase(top, base) ?? base);
	const added = await names(top, [
		"ls-files",
		"--others",
		"--exclude-standard",
		"-z"
	]);
	return edited && added && [...edited, ...added];
}
/** What a push changes. It needs no history, and holds for a forced push too. */
function pushedChanges(top, before) {
	return diff(top, before, "HEAD");
}
async function mergeBase(top, base) {
	const { failed, stdout } = await git(top, [
		"merge-base",
		base,
		"HEAD"
	]);
	return failed ? void 0 : stdout;
}
function diff(top, ...commits) {
	return names(top, [
		"diff",
		"--name-only",
		"--no-renames",
		"--ignore-submodules=dirty",
		"-z",
		...commits,
		"--"
	]);
}
async function names(top, args) {
	const { failed, stdout } = await git(top, args);
	return failed ? void 0 : stdout.split("\0").slice(0, -1);
}
export { localChanges as n, pushedChanges as r, committedChanges as t };
