import { realpathSync } from "node:fs";
import { sep } from "node:path";
import { t as execa } from "./chunk-execa.js";
import { t as topOf } from "./chunk-top.js";
// src/discover/git.ts
const FETCH_LIMIT_SECONDS = 120;
const NEVER_PROMPT = {
	GIT_TERMINAL_PROMPT: "0",
	GIT_ASKPASS: "",
	GCM_INTERACTIVE: "never",
	SSH_ASKPASS: "false",
	SSH_ASKPASS_REQUIRE: "force"
};
/** Never rejects: with no git program, as outside a repository, the result is `failed`. */
function git(top, args, options = {}) {
	const settings = [
		`safe.directory=${realpathSync(top).replaceAll(sep, "/")}`,
		"core.fsmonitor=",
		"gc.auto=0",
		"maintenance.auto=false",
		"http.lowSpeedLimit=1",
		`http.lowSpeedTime=${FETCH_LIMIT_SECONDS}`
	].flatMap((setting) => ["-c", setting]);
	return execa("git", [
		"--no-replace-objects",
		...settings,
		...args
	], {
		cwd: top,
		env: NEVER_PROMPT,
		reject: false,
		stdin: "ignore",
		maxBuffer: Number.POSITIVE_INFINITY,
		...options
	});
}
/** The checked-out commit followed by its parents. Empty outside a repository. */
async function headAndParents(dir) {
	const top = topOf(dir, dir);
	const head = await resolveCommit(top, "HEAD");
	if (!head) return [];
	const { stdout } = await git(top, [
		"cat-file",
		"commit",
		head
	]);
	return [head, ...(stdout.split("\n\n", 1)[0] ?? "").match(/(?<=^parent )\w+$/gm) ?? []];
}
/** The full id of the commit that `ref` names. Undefined when this clone does not hold it. */
async function resolveCommit(top, ref) {
	if (/^[-^]/.test(ref)) return void 0;
	const { failed, stdout } = await git(top, [
		"rev-parse",
		"--verify",
		`${ref}^{commit}`
	]);
	return failed ? void 0 : stdout;
}
/** Whether the clone holds the commit, after asking `origin` for it if need be. */
async function fetchCommit(top, sha, limitMs = FETCH_LIMIT_SECONDS * 1e3) {
	if (!/^(?:[\da-f]{40}|[\da-f]{64})$/i.test(sha)) return false;
	if (await resolveCommit(top, sha)) return true;
	await git(top, [
		"fetch",
		"--no-tags",
		"--no-recurse-submodules",
		...(await git(top, ["rev-parse", "--is-shallow-repository"])).stdout === "true" ? ["--depth=1"] : [],
		"origin",
		sha
	], {
		timeout: limitMs,
		stdout: "ignore",
		stderr: "ignore"
	});
	return await resolveCommit(top, sha) !== void 0;
}
/** The paths in git's index, from the top. Undefined outside a repository. */
async function trackedFiles(top) {
	const { failed, stdout } = await git(top, ["ls-files", "-z"]);
	return failed ? void 0 : new Set(stdout.split("\0").slice(0, -1));
}
/** Undefined for a detached HEAD. */
async function currentBranch(top) {
	const { failed, stdout } = await git(top, [
		"symbolic-ref",
		"--short",
		"HEAD"
	]);
	return failed ? void 0 : stdout;
}
export { resolveCommit as a, headAndParents as i, fetchCommit as n, trackedFiles as o, git as r, currentBranch as t };
