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
	const { deletedRoots = [], shard, mode, commit, errors = [], failOn = "deny", selfOverride, overrides, gateChange, since, staleApprovals = [], unrecordedApprovals = [] } = about;
	return {
		schemaVersion: 1,
		verdict: verdictOf(roots, errors, mode !== "drift" && blocks(roots, failOn)),
		...mode && { mode },
		...commit && { commit },
		...errors.length > 0 && { errors },
		...failOn !== "deny" && { failOn },
		...selfOverride && { selfOverride },
		...overrides && { overrides },
		...gateChange && { gateChange },
		...deletedRoots.length > 0 && { deletedRoots },
		...shard && { shard },
		...since && { since },
		...staleApprovals.length > 0 && { staleApprovals },
		...unrecordedApprovals.length > 0 && { unrecordedApprovals },
		roots
	};
}
function verdictOf(roots, errors, isBlocked) {
	if (errors.length > 0 || roots.some(({ status }) => status === "failed")) return "error";
	return isBlocked ? "blocked" : "pass";
}
function blocks(roots, failOn) {
	return (failOn === "warn" ? ["deny", "warn"] : ["deny"]).some((standing) => findingsThat(standing, roots).length > 0);
}
/** The plan failed, so there may be more changes than those listed. A failed test or policy leaves it whole. */
function isIncomplete({ status, fingerprint }) {
	return status === "failed" && fingerprint === void 0;
}
function hasError(diagnostics) {
	return diagnostics.some(({ severity }) => severity === "error");
}
function hasDrift({ roots }) {
	return roots.some(({ drift }) => drift.length > 0);
}
function exitCodeOf(report) {
	if (report.verdict === "error") return 1;
	if (report.verdict === "blocked") return report.failOn === "error" ? 0 : 3;
	return report.mode === "drift" && hasDrift(report) ? 2 : 0;
}
/** In a workflow, drift counts as a warning. */
function failsJob(report) {
	const code = exitCodeOf(report);
	return code === 2 ? report.failOn === "warn" : code !== 0;
}
export { failsJob as a, isIncomplete as c, standingOf as d, exitCodeOf as i, needsApply as l, buildReport as n, hasDrift as o, buildRoot as r, hasError as s, blocks as t, findingsThat as u };
