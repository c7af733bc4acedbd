import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// src/engine/scratch.ts
const PREFIX = "plumbline-run-";
/** A folder that only this user can read. A runner empties RUNNER_TEMP even after a hard kill. */
async function createScratch(env) {
	return realpath(await mkdtemp(join(tempFolder(env), PREFIX)));
}
function removeScratch(path) {
	return rm(path, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
}
function isScratchPath(path) {
	return path.includes(PREFIX);
}
function tempFolder(env) {
	return env.RUNNER_TEMP || tmpdir();
}
export { tempFolder as i, isScratchPath as n, removeScratch as r, createScratch as t };
