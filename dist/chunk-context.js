import { t as UserError } from "./chunk-errors.js";
import { t as topOf } from "./chunk-top.js";
import { resolve } from "node:path";
import { statSync } from "node:fs";
// src/report/findings.ts
function standingOf(finding) {
	return finding.waived ? "waived" : finding.severity;
}
function findingsThat(standing, roots) {
	return roots.flatMap(({ findings }) => findings.filter((finding) => standingOf(finding) === standing));
}
// src/report/build.ts
function buildRoot({ name, dir, workspace }, content) {
	const { engine, changes = [], outputs = [], diagnostics = [] } = content;
	const failed = hasError(diagnostics);
	const changed = content.otherEffects || outputs.length > 0 || changes.some(needsApply);
	return {
		name,
		dir,
		...workspace && { workspace },
		...engine && { engine },
		status: failed ? "failed" : changed ? "changed" : "unchanged",
		summary: summarize(changes),
		changes,
		outputs,
		findings: [],
		drift: [],
		suggestions: [],
		diagnostics
	};
}
/** A data source inside a `check` block is read again by every plan. */
function needsApply(change) {
	return change.reason !== "read_because_check_nested";
}
function summarize(changes) {
	const summary = {
		add: 0,
		change: 0,
		destroy: 0,
		import: 0,
		forget: 0,
		move: 0
	};
	for (const { kind, imported, movedFrom, forgetsOld } of changes) {
		if (kind === "create" || kind === "replace") summary.add++;
		if (kind === "delete" || kind === "replace") summary.destroy++;
		if (kind === "update") summary.change++;
		if (kind === "forget" || forgetsOld) summary.forget++;
		if (imported) summary.import++;
		if (movedFrom !== void 0) summary.move++;
	}
	return summary;
}
function buildReport(roots, about = {}) {
	const { commit, errors = [], failOn = "deny", selfOverride, overrides, gateChange } = about;
	return {
		schemaVersion: 1,
		verdict: verdictOf(roots, errors, failOn === "warn"),
		...commit && { commit },
		...errors.length > 0 && { errors },
		...failOn !== "deny" && { failOn },
		...selfOverride && { selfOverride },
		...overrides && { overrides },
		...gateChange && { gateChange },
		roots
	};
}
function verdictOf(roots, errors, warningsBlock) {
	if (errors.length > 0 || roots.some(({ status }) => status === "failed")) return "error";
	return findingsThat("deny", roots).length + (warningsBlock ? findingsThat("warn", roots).length : 0) > 0 ? "blocked" : "pass";
}
function hasError(diagnostics) {
	return diagnostics.some(({ severity }) => severity === "error");
}
function exitCodeOf(report) {
	return {
		pass: 0,
		error: 1,
		blocked: report.failOn === "error" ? 0 : 3
	}[report.verdict];
}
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
export { exitCodeOf as a, findingsThat as c, buildRoot as i, standingOf as l, contextOf as n, hasError as o, buildReport as r, needsApply as s, cancellation as t };
