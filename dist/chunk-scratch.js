import { rmSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// src/engine/scratch.ts
const PREFIX = "plumbline-run-";
const REMOVAL = {
	recursive: true,
	force: true,
	maxRetries: 3
};
const inUse = /* @__PURE__ */ new Set();
process.once("exit", () => {
	for (const path of inUse) rmSync(path, REMOVAL);
});
/** A folder that only this user can read. A runner empties RUNNER_TEMP even after a hard kill. */
async function createScratch(env) {
	const path = await realpath(await mkdtemp(join(tempFolder(env), PREFIX)));
	inUse.add(path);
	return path;
}
async function removeScratch(path) {
	await rm(path, REMOVAL);
	inUse.delete(path);
}
function isScratchPath(path) {
	return path.includes(PREFIX);
}
function tempFolder(env) {
	return env.RUNNER_TEMP || tmpdir();
}
export { tempFolder as i, isScratchPath as n, removeScratch as r, createScratch as t };
