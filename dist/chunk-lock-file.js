import { chmod, lstat, readFile, readlink, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { c as unlessMissing } from "./chunk-files.js";
// src/engine/lock-file.ts
const LOCK_FILE = ".terraform.lock.hcl";
function engineOfLockFile(text) {
	if (/^provider "registry\.opentofu\.org\//m.test(text)) return "tofu";
	if (/^#.*"tofu init"/.test(text)) return "tofu";
	if (/^provider "registry\.terraform\.io\//m.test(text)) return "terraform";
	return /^#.*"terraform init"/.test(text) ? "terraform" : void 0;
}
/** init writes the lock file into the root, and no setting sends it elsewhere. */
async function keepingLockFile(dir, work) {
	const restore = await rememberLockFile(dir);
	try {
		return await work();
	} finally {
		await restore();
	}
}
/** Call it inside `keepingLockFile`. A link is replaced, so what it points to stays as it is. */
async function replaceLockFile(dir, text) {
	await rm(join(dir, LOCK_FILE), { force: true });
	await writeFile(join(dir, LOCK_FILE), text);
}
/** Returns what puts it back. */
async function rememberLockFile(dir) {
	const path = join(dir, LOCK_FILE);
	const before = await unlessMissing(lstat(path));
	if (!before) return () => rm(path, { force: true });
	const content = before.isSymbolicLink() ? await readlink(path) : await readFile(path);
	return async () => {
		const after = await unlessMissing(lstat(path));
		if (after?.ino === before.ino && after.ctimeMs === before.ctimeMs) return;
		await rm(path, { force: true });
		if (typeof content === "string") return symlink(content, path);
		await writeFile(path, content);
		await chmod(path, before.mode);
	};
}
export { replaceLockFile as a, rememberLockFile as i, engineOfLockFile as n, keepingLockFile as r, LOCK_FILE as t };
