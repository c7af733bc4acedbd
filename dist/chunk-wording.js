import { c as findingsThat, s as needsApply } from "./chunk-context.js";
// src/render/escape.ts
const INVISIBLE = /[\0-\x08\x0a-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]|(?<=##)\[/g;
/**
* One line in which every character shows. The runner obeys `##[` anywhere in a log line, so its
* bracket is escaped like a control character.
*/
function visible(text) {
	return text.replace(INVISIBLE, (character) => {
		if (character === "\n") return "\\n";
		if (character === "\r") return "\\r";
		return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	});
}
/** Lines for a log, none of which the runner takes for a command. */
function inertLines(text) {
	return text.split(/\r?\n/).map((line) => visible(line).replace(/^(\s*)::/, "$1\\::"));
}
/** Indented JSON that is safe to print in a job's log, and parses to the same value. */
function inertJson(value) {
	return `${JSON.stringify(value, null, 2).replaceAll("##[", "##\\u005b")}\n`;
}
function clip(text, width) {
	if (text.length <= width) return text;
	return `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const CODE_WIDTH = 300;
function code(text) {
	const content = clip(visible(text), CODE_WIDTH);
	const ticks = "`".repeat(longestTickRun(content) + 1);
	const pad = /^[` ]|[` ]$|^$/.test(content) ? " " : "";
	return `${ticks}${pad}${content}${pad}${ticks}`;
}
/** A code span for a table cell, which a bare pipe would end. */
function cellCode(text) {
	return code(text.replaceAll("\\|", "\\\\u007c")).replaceAll("|", "\\|");
}
const CODE_OR_LINKED = /`([^`]+)`|(\S*(?:@\w|#\d|:\/\/|www\.|\bGH-\d|:[\w+-]+:|\$)\S*)/i;
/** A sentence from outside, as text. Its own `code spans` stay. */
function prose(text, width = 1e3) {
	const words = clip(visible(text.replace(/\s+/g, " ").trim()), width);
	let result = "";
	let afterCode = false;
	for (const [i, part] of words.split(CODE_OR_LINKED).entries()) {
		if (!part) continue;
		const isCode = i % 3 !== 0;
		const gap = isCode && (afterCode || result.endsWith("`")) ? " " : "";
		result += gap + (isCode ? code(part) : part.replace(/[\\`*_~[\]<>&|#]/g, "\\$&"));
		afterCode = isCode;
	}
	return result.replace(/^(\d*)([-+=.)])/, "$1\\$2");
}
/** `lines` must be `visible` already. The fence is longer than any run inside it. */
function fence(language, lines) {
	const content = lines.join("\n");
	const ticks = "`".repeat(Math.max(3, longestTickRun(content) + 1));
	return `${ticks}${language}\n${content}\n${ticks}`;
}
function longestTickRun(text) {
	let longest = 0;
	for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
	return longest;
}
// src/render/wording.ts
function formatCount(count) {
	return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function plural(count, noun) {
	return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function countKind(roots, kind) {
	let count = 0;
	for (const { changes } of roots) for (const change of changes) if (change.kind === kind && needsApply(change)) count++;
	return count;
}
function phrases(counts) {
	return counts.filter(([count]) => count > 0).map(([count, verb]) => `${formatCount(count)} to ${verb}`);
}
/** What happens besides creating, changing and destroying. */
function otherEffects(roots) {
	const total = (count) => roots.reduce((sum, root) => sum + count(root), 0);
	const outputs = total((root) => root.outputs.length);
	return [...phrases([
		[total((root) => root.summary.forget), "forget"],
		[total((root) => root.summary.import), "import"],
		[total((root) => root.summary.move), "move"],
		[countKind(roots, "read"), "read"]
	]), ...outputs > 0 ? [plural(outputs, "output change")] : []];
}
function effects(roots) {
	const main = phrases([
		[countKind(roots, "delete"), "destroy"],
		[countKind(roots, "replace"), "replace"],
		[countKind(roots, "update"), "change"],
		[countKind(roots, "create"), "create"]
	]);
	const others = otherEffects(roots).filter((phrase) => main.length === 0 || !/read|output/.test(phrase));
	return [...main, ...others].join(", ");
}
function headline(report) {
	const planned = report.roots.filter(({ status }) => status !== "failed");
	const what = effects(planned);
	if (report.verdict === "error") {
		const failed = report.roots.length - planned.length;
		if (failed === 0) return "Failed: the review did not finish";
		if (report.roots.length === 1) return report.roots[0]?.rules === void 0 ? "Failed: the plan has errors" : "Failed: a policy did not run";
		const others = what && `; the others have ${what}`;
		return `Failed: ${failed} of ${report.roots.length} roots could not be reviewed${others}`;
	}
	if (report.verdict === "blocked") return `${report.failOn === "error" ? "Denied, but not enforced" : "Blocked"}: ${what || "by policy"}`;
	if (planned.every(({ status }) => status === "unchanged")) return "No changes";
	if (what === "") return "Plan: apply needed, see the warnings";
	return `Plan: ${what}${planned.every(({ summary }) => summary.add + summary.change + summary.destroy === 0) ? " (state only, apply needed)" : ""}`;
}
function engineNames(roots) {
	const title = ({ name, version }) => `${name ? {
		tofu: "OpenTofu",
		terraform: "Terraform"
	}[name] : "Engine"} ${version}`;
	return [...new Set(roots.flatMap(({ engine }) => engine ? [title(engine)] : []))];
}
function locationOf({ file, line }) {
	return file && line ? `${file}:${line}` : file;
}
/** Empty when the rules found nothing. */
function findingCounts(roots) {
	const denied = findingsThat("deny", roots).length;
	const warned = findingsThat("warn", roots).length;
	const waived = findingsThat("waived", roots).length;
	return [
		denied && `${formatCount(denied)} denied`,
		warned && plural(warned, "warning"),
		waived && `${formatCount(waived)} waived`
	].filter(Boolean).join(", ");
}
function rulesRun({ roots }) {
	const count = roots.find(({ rules }) => rules !== void 0)?.rules;
	return count === void 0 ? void 0 : plural(count, "rule");
}
function policyLine(report) {
	const rules = rulesRun(report);
	return rules && report.verdict !== "error" ? `Policy: ${findingCounts(report.roots) || "no findings"} from ${rules}` : void 0;
}
export { inertLines as _, formatCount as a, otherEffects as c, rulesRun as d, cellCode as f, inertJson as g, fence as h, findingCounts as i, plural as l, code as m, effects as n, headline as o, clip as p, engineNames as r, locationOf as s, countKind as t, policyLine as u, prose as v, visible as y };
