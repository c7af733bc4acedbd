import { t as UserError } from "./chunk-errors.js";
import { i as withJudges, m as openBase, o as withSources, p as readGates, t as isExpired } from "./chunk-waivers.js";
import { _ as inertLines, f as cellCode, g as inertJson, l as plural, v as prose, y as visible } from "./chunk-wording.js";
import { n as contextOf } from "./chunk-context.js";
// src/render/rules.ts
function renderRuleList(list, format) {
	if (format === "json") return inertJson(list);
	const rules = list.rules.map(({ rule, severity, description }) => [
		rule,
		severity,
		description
	]);
	const waivers = list.waivers.map(({ rule, address, root, reason, expires, expired }) => [
		rule,
		[address, root && `in ${root}`].filter(Boolean).join(" "),
		expires ? `${expired ? "expired" : "until"} ${expires}` : "no expiry",
		reason
	]);
	return `${[
		table([
			"Rule",
			"Severity",
			"About"
		], rules, format),
		table([
			"Waived rule",
			"For",
			"Lasts",
			"Reason"
		], waivers, format),
		`${plural(rules.length, "rule")} in force, ${plural(waivers.length, "waiver")}`
	].filter(Boolean).join("\n\n")}\n`;
}
function renderTestResults(results, format) {
	if (format === "json") return inertJson({ results });
	const rows = results.map(({ name, outcome, file, line, message }) => [
		name,
		outcome,
		[`${file}:${line}`, message].filter(Boolean).join(": ")
	]);
	const count = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).length;
	const skipped = count("skip") > 0 ? `, ${count("skip")} skipped` : "";
	return `${table([
		"Test",
		"Result",
		"Where"
	], rows, format)}\n\n${count("pass")} passed, ${count("fail", "error")} failed${skipped}\n`;
}
/** The first column holds a name, the others prose. */
function table(head, rows, format) {
	if (rows.length === 0) return "";
	if (format === "markdown") {
		const cells = rows.map((row) => row.map((cell, i) => i === 0 ? cellCode(cell) : prose(cell).replace(/(?<!\\)\|/g, "\\|")));
		return [
			head,
			head.map(() => "---"),
			...cells
		].map((row) => `| ${row.join(" | ")} |`).join("\n");
	}
	const all = [head, ...rows].map((row) => row.map(visible));
	const widths = head.map((_, i) => all.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), 0));
	return all.flatMap((row) => inertLines(row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ").trimEnd())).join("\n");
}
// src/commands/policy.ts
async function listRules(options, job) {
	const format = formatOf(options);
	const context = contextOf(options, job);
	const base = options.base === void 0 ? void 0 : await openBase(options.base, context.top);
	const { settings, gate } = await readGates(options, context, base);
	return withJudges({
		settings,
		gate
	}, base, options, context, async ({ inForce, today }) => {
		const waivers = gate.settings.config.policy.waivers.map((waiver) => ({
			...waiver,
			expired: isExpired(waiver, today)
		}));
		return {
			output: renderRuleList({
				rules: inForce.rules,
				waivers
			}, format),
			exitCode: 0
		};
	});
}
async function testRules(options, job) {
	const format = formatOf(options);
	const context = contextOf(options, job);
	const { gate } = await readGates(options, context, void 0);
	if (gate.policies.length === 0) throw new UserError("There is no Rego to test. Name its folder, as in \"plumbline policy test policy\".");
	const { testPolicies } = await import("./chunk-user.js");
	const { results } = await withSources(gate, context, (sources) => testPolicies(sources, context));
	const passed = results.every(({ outcome }) => outcome === "pass" || outcome === "skip");
	return {
		output: renderTestResults(results, format),
		exitCode: passed ? 0 : 1
	};
}
function formatOf({ format }) {
	if (format === "sarif") throw new UserError("SARIF holds findings, and this command has none. Use --format text, markdown or json.");
	return format;
}
export { listRules, testRules };
