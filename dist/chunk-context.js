import { statSync } from "node:fs";
import { resolve } from "node:path";
import { t as topOf } from "./chunk-top.js";
import { t as UserError } from "./chunk-errors.js";
// src/commands/context.ts
function contextOf(options, job) {
	const given = options["working-directory"] ?? ".";
	const dir = resolve(job.cwd, given);
	const found = statSync(dir, { throwIfNoEntry: false });
	if (!found) throw new UserError(`The folder ${given} does not exist. Check the path; in a workflow, check out the repository first.`);
	if (!found.isDirectory()) throw new UserError(`${given} is a file. Name a root's folder, or pass a plan with --plan or the "plan" input.`);
	return {
		...job,
		dir,
		top: topOf(dir, job.cwd)
	};
}
function cancellation() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort());
	return controller.signal;
}
export { contextOf as n, cancellation as t };
