import { n as messageOf, t as UserError } from "./chunk-errors.js";
import { a as preprocess, c as string, i as object, n as array, t as _enum } from "./chunk-schemas.js";
import { a as UNKNOWN_TEXT, f as needsApply, i as Secrets, r as HIDDEN, s as printPath } from "./chunk-context.js";
import { t as parseArgsStringToArgv } from "./chunk-string-argv.js";
import { styleText } from "node:util";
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
// src/render/categories.ts
/** In the order shown: danger first. */
const CATEGORIES = [
	{
		kind: "delete",
		symbol: "-",
		title: "Destroy",
		weight: "danger"
	},
	{
		kind: "replace",
		symbol: "-/+",
		title: "Replace",
		weight: "danger"
	},
	{
		kind: "forget",
		symbol: ".",
		title: "Forget",
		weight: "update"
	},
	{
		kind: "update",
		symbol: "~",
		title: "Update",
		weight: "update"
	},
	{
		kind: "import",
		symbol: "<-",
		title: "Import",
		weight: "update"
	},
	{
		kind: "move",
		symbol: "->",
		title: "Move",
		weight: "update"
	},
	{
		kind: "create",
		symbol: "+",
		title: "Create",
		weight: "create"
	},
	{
		kind: "read",
		symbol: "<=",
		title: "Read",
		weight: "create"
	}
];
function symbolOf({ kind, order }) {
	if (order === "create-first") return "+/-";
	return CATEGORIES.find((category) => category.kind === kind)?.symbol ?? "";
}
function ofKind(root, kind) {
	return root.changes.filter((change) => change.kind === kind);
}
/** Failed roots first, then those that destroy something. */
function byUrgency(report) {
	const rank = ({ status, summary }) => {
		if (status === "failed") return 0;
		if (summary.destroy > 0) return 1;
		return status === "unchanged" ? 3 : 2;
	};
	return report.roots.toSorted((a, b) => rank(a) - rank(b));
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
		if (report.roots.length === 1) return "Failed: the plan has errors";
		const others = what && `; the others have ${what}`;
		return `Failed: ${failed} of ${report.roots.length} roots could not be planned${others}`;
	}
	if (report.verdict === "blocked") return `Blocked: ${what || "by policy"}`;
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
// src/render/diff-lines.ts
const SIDE_BY_SIDE_WIDTH = 80;
const ALIGNED_NAME_WIDTH = 32;
const GIST_WIDTH = 100;
const LONG_VALUE = 200;
const SENSITIVE_NOTES = {
	value: void 0,
	marked: "becomes sensitive, same value",
	unmarked: "stops being sensitive, same value"
};
function resourceLines(change) {
	const shown = withoutEchoedTags(change.attributes).filter((a) => change.kind !== "delete" || !wasEmpty(a));
	const isNew = change.kind !== "update";
	const later = new Set(isNew ? shown.filter(isMerelyUnknown) : []);
	const lines = attributeLines(shown.filter((attribute) => !later.has(attribute)));
	const notes = [];
	if (later.size > 0) notes.push(clip(`known after apply: ${[...later].map(({ path }) => printPath(path)).join(", ")}`, 400));
	if (change.unchanged > 0) notes.push(plural(change.unchanged, "unchanged attribute"));
	return [...lines, ...notes.map((note) => ({
		mark: "#",
		text: visible(note)
	}))];
}
function outputLines(output) {
	return attributeLines(output.attributes);
}
function isMerelyUnknown(attribute) {
	return "after" in attribute && attribute.after === "(known after apply)" && attribute.path.length === 1 && !attribute.forcesReplacement;
}
function wasEmpty(attribute) {
	return attribute.kind === "remove" && /^(?:""|\[\]|\{\})$/.test(attribute.before);
}
/** The AWS provider repeats every change of `tags` in `tags_all`. */
function withoutEchoedTags(attributes) {
	const effect = (attribute) => JSON.stringify({
		...attribute,
		path: attribute.path.slice(1)
	});
	const ofTags = new Set(attributes.filter(({ path }) => path[0] === "tags").map(effect));
	return attributes.filter((attribute) => attribute.path[0] !== "tags_all" || !ofTags.has(effect(attribute)));
}
function attributeLines(attributes) {
	const forcingFirst = attributes.toSorted((a, b) => Number(!a.forcesReplacement) - Number(!b.forcesReplacement));
	const names = forcingFirst.map(({ path }) => visible(printPath(path) || "(all attributes)"));
	const width = names.reduce((most, { length }) => length > ALIGNED_NAME_WIDTH ? most : Math.max(most, length), 0);
	return forcingFirst.flatMap((attribute, i) => linesOf(attribute, (names[i] ?? "").padEnd(width)));
}
function linesOf(attribute, name) {
	const block = (mark, value, note) => {
		const notes = [
			attribute.forcesReplacement && "forces replacement",
			note,
			attribute.within
		].filter(Boolean);
		const [first, ...rest] = value.split("\n");
		return [`${name} = ${first}${notes.length > 0 ? `  # ${notes.join("; ")}` : ""}`, ...rest].map((text) => ({
			mark,
			text: visible(text)
		}));
	};
	switch (attribute.kind) {
		case "add": return block("+", attribute.after);
		case "remove": return block("-", attribute.before);
		case "update": {
			if (attribute.after === "(known after apply)") return block("~", `${gistOf(attribute.before)} -> ${UNKNOWN_TEXT}`);
			const [before, after] = aroundDifference(attribute.before, attribute.after);
			if (before === after && before.includes("(sensitive)")) return block("~", after, after === "(sensitive)" ? void 0 : "the sensitive part changes");
			if (before.length + after.length <= SIDE_BY_SIDE_WIDTH && !`${before}${after}`.includes("\n")) return block("~", `${before} -> ${after}`);
			return [...block("-", before), ...block("+", after)];
		}
		case "text": return [...block("~", "(text)"), ...attribute.lines.map((line) => {
			if (line.kind === "fold") return {
				mark: "#",
				text: `  ⋮ ${plural(line.count, "unchanged line")}`
			};
			return {
				mark: {
					add: "+",
					remove: "-",
					keep: " "
				}[line.kind],
				text: `  │ ${visible(line.text)}`
			};
		})];
		case "json-layout": return block("~", "(the same JSON)", "only its layout or key order changes");
		case "sensitive": return block("~", HIDDEN, SENSITIVE_NOTES[attribute.what]);
	}
}
/** With nothing to compare it to, a large old value is only in the way. */
function gistOf(value) {
	if (value.length <= GIST_WIDTH && !value.includes("\n")) return value;
	if (value.startsWith("\"")) return `${clip(value, GIST_WIDTH)}"`;
	if (value.startsWith("{")) return "{…}";
	return value.startsWith("[") ? "[…]" : "\"…\"";
}
/** Two long one-line values, cut down to where they differ. */
function aroundDifference(before, after) {
	const shorter = Math.min(before.length, after.length);
	if (shorter <= LONG_VALUE || before === after || `${before}${after}`.includes("\n")) return [before, after];
	let head = 0;
	while (head < shorter && before[head] === after[head]) head++;
	let tail = 0;
	while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
	const [start, end] = [Math.max(0, head - 30), Math.max(0, tail - 30)];
	const cut = (text) => `${start > 0 ? "…" : ""}${text.slice(start, text.length - end)}${end > 0 ? "…" : ""}`;
	return [cut(before), cut(after)];
}
// src/render/title.ts
const REASONS = /* @__PURE__ */ new Map([
	["replace_because_tainted", "tainted"],
	["replace_by_request", "requested with -replace"],
	["replace_by_triggers", "triggered by replace_triggered_by"],
	["delete_because_no_resource_config", "no longer in the code"],
	["delete_because_no_module", "its module is no longer in the code"],
	["delete_because_count_index", "index is past count"],
	["delete_because_each_key", "key is no longer in for_each"],
	["delete_because_wrong_repetition", "count or for_each was added, removed or swapped"],
	["delete_because_no_move_target", "moved to an address that is not in the code"],
	["read_because_config_unknown", "its arguments are known only after apply"],
	["read_because_dependency_pending", "waits for a pending change"],
	["read_because_check_nested", "read on every run by a check block"]
]);
/** A resource's address with why it changes. It stands alone when the body is left out. */
function titleOf(change) {
	const notes = [
		change.deposed && `deposed object ${change.deposed}, left by a failed replacement`,
		whyOf(change),
		change.order === "create-first" && "creates the new one first",
		change.forgetsOld && "the old one is forgotten, not destroyed",
		change.movedFrom && `moved from ${change.movedFrom}`,
		change.imported && change.kind !== "import" && (change.kind === "replace" ? "imported, then destroyed" : "imported")
	].filter(Boolean);
	return visible(notes.length > 0 ? `${change.address}  # ${notes.join("; ")}` : change.address);
}
function whyOf({ kind, reason, attributes }) {
	if (kind === "forget") return "dropped from the state, not destroyed";
	if (reason && reason !== "replace_because_cannot_update") return REASONS.get(reason) ?? reason.replaceAll("_", " ");
	if (kind !== "replace") return void 0;
	const forcing = new Set(attributes.filter((a) => a.forcesReplacement).map((a) => printPath(a.path.slice(0, 1))));
	return forcing.size > 0 ? `because of ${[...forcing].join(", ")}` : "cannot be updated in place";
}
// src/render/markdown/changes.ts
const TITLE_WIDTH = 600;
const CLIPPED_LINE_WIDTH = 300;
/** One section a category, across all roots. No body is longer than `bodyLimit`. */
function sectionsOf(roots, bodyLimit) {
	const entry = (root, title, lines, bodyIsWhole = false) => ({
		bodyIsWhole,
		root: root.status === "failed" ? `${root.name} (failed, so incomplete)` : root.name,
		title: once(() => clip(title(), TITLE_WIDTH)),
		body: once(() => clipBody(lines().map((line) => toFenceLine(line, bodyIsWhole ? " " : "     ")), bodyLimit))
	});
	const sections = CATEGORIES.map(({ kind, symbol, title, weight }) => {
		const entries = roots.flatMap((root) => ofKind(root, kind).map((change) => entry(root, () => `${fenceMark(symbolOf(change))} ${titleOf(change)}`, () => resourceLines(change))));
		return {
			summary: `<code>${symbol.replace("<", "&lt;").replace(">", "&gt;")}</code> ${title}`,
			weight,
			entries
		};
	});
	const outputs = roots.flatMap((root) => root.outputs.map((output) => {
		const mark = {
			create: "+",
			update: "!",
			delete: "-"
		}[output.kind];
		return entry(root, () => `${mark} ${visible(output.name)}`, () => outputLines(output), true);
	}));
	sections.push({
		summary: "Outputs",
		weight: "create",
		entries: outputs
	});
	return sections.filter(({ entries }) => entries.length > 0);
}
function renderSection(section, nameRoots, allowance) {
	const { summary, weight, entries } = section;
	const listed = allowance.take(`${weight} addresses`, entries);
	const withBodies = allowance.take(`${weight} bodies`, entries).length;
	const lines = [];
	for (const [i, entry] of listed.entries()) {
		if (i > 0 && i <= withBodies && !entry.bodyIsWhole && listed[i - 1]?.body().length) lines.push("");
		if (nameRoots && entry.root !== listed[i - 1]?.root) lines.push(`@@ ${clip(visible(entry.root), TITLE_WIDTH)} @@`);
		if (i >= withBodies || !entry.bodyIsWhole) lines.push(entry.title());
		if (i < withBodies && entry.body().length > 0) lines.push(entry.body().join("\n"));
	}
	if (listed.length < entries.length) lines.push(`# … ${formatCount(entries.length - listed.length)} not listed`);
	return details(`${summary} (${formatCount(entries.length)})`, fence("diff", lines), weight === "danger");
}
function details(summary, content, open = false) {
	return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}
/** GitHub colours `!` as a change and leaves `~` plain. */
function fenceMark(symbol) {
	return symbol === "~" ? "!" : symbol;
}
function toFenceLine({ mark, text }, indent) {
	return `${fenceMark(mark)}${indent}${text}`;
}
/** One huge value must not crowd out every other resource. */
function clipBody(lines, limit) {
	if (lines.reduce((size, line) => size + line.length + 1, 0) <= limit) return lines;
	const kept = [];
	let size = 0;
	for (const line of lines) {
		const short = clip(line, CLIPPED_LINE_WIDTH);
		size += short.length + 1;
		if (size > limit) break;
		kept.push(short);
	}
	const rest = lines.length - kept.length;
	return [...kept, `#     … shortened to fit${rest > 0 ? `: ${plural(rest, "more line")}` : ""}`];
}
function once(compute) {
	let value;
	return () => value ??= compute();
}
// src/render/markdown/fit.ts
/** What can be left out, from the last to go to the first. */
const TIERS = [
	"errors",
	"rows",
	"error details",
	"danger addresses",
	"warnings",
	"update addresses",
	"create addresses",
	"danger bodies",
	"update bodies",
	"create bodies"
];
/** How many items of each tier one attempt at a document may show. It counts those it turns down. */
var Allowance = class {
	#left;
	#refused = /* @__PURE__ */ new Map();
	constructor(quotas) {
		this.#left = new Map(quotas);
	}
	take(tier, items) {
		const left = this.#left.get(tier) ?? 0;
		const taken = Math.min(left, items.length);
		this.#left.set(tier, left - taken);
		this.#refused.set(tier, this.refused(tier) + items.length - taken);
		return items.slice(0, taken);
	}
	refused(tier) {
		return this.#refused.get(tier) ?? 0;
	}
};
/**
* The fullest document that fits. It grows tier by tier, so the cost follows the size limit and not
* the size of the plan, and no text is ever cut out of finished Markdown.
*/
function fit(render, fits) {
	const quotas = /* @__PURE__ */ new Map();
	let best = render(new Allowance(quotas));
	for (const tier of TIERS) {
		let [fitting, tooMany] = [0, Number.POSITIVE_INFINITY];
		let complete = false;
		while (!complete && tooMany - fitting > 1) {
			const count = Number.isFinite(tooMany) ? Math.floor((fitting + tooMany) / 2) : Math.max(64, fitting * 4);
			const allowance = new Allowance(quotas.set(tier, count));
			const text = render(allowance);
			if (fits(text)) [best, fitting, complete] = [
				text,
				count,
				allowance.refused(tier) === 0
			];
			else tooMany = count;
		}
		if (!complete) break;
	}
	return best;
}
// src/render/markdown/problems.ts
const DETAIL_SIZE = 3e3;
function problemsOf(report, roots) {
	const general = (report.errors ?? []).map((summary) => ({
		severity: "error",
		summary
	}));
	const all = roots.flatMap((root) => root.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)).map((diagnostic, rank) => ({
		...diagnostic,
		rank,
		...roots.length > 1 && { root: root.name }
	}))).sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank));
	return {
		errors: [...general, ...all.filter(({ severity }) => severity === "error")],
		warnings: all.filter(({ severity }) => severity === "warning")
	};
}
function renderErrors(errors, allowance) {
	const detailed = allowance.take("error details", errors).length;
	return allowance.take("errors", errors).map((error, i) => {
		const lines = ["[!CAUTION]", sentence(error)];
		if (i < detailed && error.detail) lines.push(...fence("text", detailLines(error.detail)).split("\n"));
		return lines.map((line) => `> ${line}`).join("\n");
	});
}
function renderWarnings(warnings, allowance) {
	const items = allowance.take("warnings", warnings).map((warning) => `- ${sentence(warning)}${warning.detail ? `<br>${prose(warning.detail, 500)}` : ""}`);
	if (items.length === 0) return [];
	return [details(`⚠️ Warnings (${formatCount(warnings.length)})`, items.join("\n"))];
}
function sentence(problem) {
	const place = [problem.address, locationOf(problem)].flatMap((part) => part ? [code(part)] : []);
	return `${problem.root === void 0 ? "" : `${code(problem.root)}: `}${prose(problem.summary)}${place.length > 0 ? ` (${place.join(", ")})` : ""}`;
}
function detailLines(detail) {
	return inertLines(clip(detail.trim(), DETAIL_SIZE));
}
// src/render/markdown/table.ts
const COLUMNS = [
	[
		"`+`",
		"create",
		false
	],
	[
		"`~`",
		"update",
		false
	],
	[
		"`-/+`",
		"replace",
		true
	],
	[
		"`-`",
		"delete",
		true
	]
];
function tableOf(roots) {
	const active = roots.filter(({ status }) => status !== "unchanged");
	const notes = active.map((root) => root.status === "failed" ? "**failed**" : otherEffects([root]).join(", "));
	const hasNotes = notes.some(Boolean);
	const row = (cells, note) => `| ${[...cells, ...hasNotes ? [note] : []].join(" | ")} |`;
	const count = (root, kind, bold) => {
		const found = root.status === "failed" ? 0 : countKind([root], kind);
		if (found === 0) return "";
		return bold ? `**${formatCount(found)}**` : formatCount(found);
	};
	return {
		head: [row(["Root", ...COLUMNS.map(([heading]) => heading)], "Notes"), row(["---", ...COLUMNS.map(() => "--:")], "---")].join("\n"),
		rows: active.map((root, i) => row([cellCode(root.name), ...COLUMNS.map(([, kind, bold]) => count(root, kind, bold))], notes[i] ?? "")),
		unchanged: roots.filter(({ status }) => status === "unchanged").map(({ name }) => code(name))
	};
}
function renderTable({ head, rows, unchanged }, allowance) {
	const shown = allowance.take("rows", rows);
	const quiet = allowance.take("rows", unchanged);
	return [...shown.length > 0 ? [[head, ...shown].join("\n")] : [], ...quiet.length > 0 ? [`Unchanged: ${quiet.join(", ")}`] : []];
}
// src/render/markdown/review.ts
const COMMENT_LIMIT = 65536;
function renderMarkdown(report, options) {
	const roots = byUrgency(report);
	const table = tableOf(roots);
	const { errors, warnings } = problemsOf(report, roots);
	const sections = sectionsOf(roots, options.limit / 2);
	const nameRoots = roots.length > 1 || roots.some(({ status }) => status === "failed");
	const heading = `## ${iconOf(report)} ${headline(report)}`;
	const footer = footerOf(report, options.runUrl);
	const render = (allowance) => {
		const top = [
			heading,
			...renderErrors(errors, allowance),
			...renderTable(table, allowance)
		];
		const body = [...sections.map((section) => renderSection(section, nameRoots, allowance)), ...renderWarnings(warnings, allowance)];
		return `${[
			...top,
			...omissions(allowance, options.rest),
			...body,
			...footer
		].join("\n\n")}\n`;
	};
	const size = (text) => options.unit === "bytes" ? Buffer.byteLength(text) : text.length;
	return fit(render, (text) => size(text) <= options.limit);
}
function iconOf({ verdict, roots }) {
	if (verdict === "pass") return roots.some(({ summary }) => summary.destroy > 0) ? "⚠️" : "✅";
	return verdict === "blocked" ? "🚫" : "❌";
}
function omissions(allowance, rest) {
	const refused = (...tiers) => tiers.reduce((sum, tier) => sum + allowance.refused(tier), 0);
	const parts = [
		[
			refused("errors"),
			"",
			"error"
		],
		[
			refused("rows"),
			"",
			"root"
		],
		[
			refused("error details"),
			"the details of ",
			"error"
		],
		[
			refused("warnings"),
			"",
			"warning"
		],
		[
			refused("danger addresses", "update addresses", "create addresses"),
			"the addresses of ",
			"change"
		],
		[
			refused("danger bodies", "update bodies", "create bodies"),
			"the attributes of ",
			"change"
		]
	].filter(([count]) => count > 0).map(([count, what, noun]) => what + plural(count, noun));
	return parts.length > 0 ? [`> [!NOTE]\n> Left out to fit the size limit: ${parts.join(", ")}. ${rest}`] : [];
}
function footerOf(report, runUrl) {
	const parts = [
		...engineNames(report.roots).slice(0, 4),
		...report.commit ? [`commit ${report.commit.slice(0, 7)}`] : [],
		...runUrl ? [`[full report](${runUrl})`] : []
	];
	return parts.length > 0 ? [`<sub>${parts.join(" · ")}</sub>`] : [];
}
// src/render/text.ts
const STYLES = {
	"+": "green",
	"-": "red",
	"~": "yellow",
	"-/+": "magenta",
	"+/-": "magenta",
	"#": "dim"
};
/** The report for a terminal or a log. The verdict comes last, where the eye lands. */
function renderText(report, colour) {
	const paint = (style, text) => colour ? styleText(style, text, { validateStream: false }) : text;
	const verdictStyle = {
		pass: "green",
		blocked: "red",
		error: "red"
	}[report.verdict];
	return `${[
		...byUrgency(report).flatMap((root) => rootBlocks(root, paint)),
		...(report.errors ?? []).map((summary) => diagnosticBlock({
			severity: "error",
			summary
		}, paint)),
		paint(["bold", verdictStyle], headline(report))
	].join("\n\n")}\n`;
}
function rootBlocks(root, paint) {
	const about = [(root.status === "changed" ? effects([root]) || "changed" : root.status) + (root.status === "failed" && root.changes.length > 0 ? ", the changes below are incomplete" : ""), ...engineNames([root])].join(" · ");
	const blocks = [`${paint(["bold", "underline"], `Root ${visible(root.name)}`)}  ${paint("dim", about)}`, ...root.diagnostics.map((diagnostic) => diagnosticBlock(diagnostic, paint))];
	const line = (indent, { mark, text }) => {
		const style = STYLES[mark];
		return style ? paint(style, `${indent}${mark} ${text}`) : `${indent}  ${text}`;
	};
	for (const { kind, title } of CATEGORIES) {
		const changes = ofKind(root, kind);
		if (changes.length === 0) continue;
		const entries = changes.map((change) => {
			const symbol = symbolOf(change);
			return [`${paint(STYLES[symbol] ?? "cyan", symbol.padStart(3))} ${paint("bold", titleOf(change))}`, ...resourceLines(change).map((body) => line("      ", body))].join("\n");
		});
		blocks.push(`${paint("bold", `${title} (${formatCount(changes.length)})`)}\n${entries.join("\n")}`);
	}
	if (root.outputs.length > 0) {
		const lines = root.outputs.flatMap(outputLines).map((body) => line("  ", body));
		blocks.push(`${paint("bold", `Outputs (${formatCount(root.outputs.length)})`)}\n${lines.join("\n")}`);
	}
	return blocks;
}
function diagnosticBlock(diagnostic, paint) {
	const label = diagnostic.severity === "error" ? paint(["bold", "red"], "Error:") : paint(["bold", "yellow"], "Warning:");
	const place = [locationOf(diagnostic), diagnostic.address].filter(Boolean).join(", ");
	const rest = [place && `at ${place}`, diagnostic.detail].flatMap((text) => text ? inertLines(text) : []);
	return [`${label} ${visible(diagnostic.summary)}`, ...rest.map((text) => `  │ ${text}`.trimEnd())].join("\n");
}
// src/secrets/environment.ts
const CREDENTIAL = /^TF_TOKEN_|(?:^|_)(?:KEY|KEY_ID|PAT|AUTH|WEBHOOK|JWT)$|^TF_ENCRYPTION$/i;
const NOT_A_CREDENTIAL = /^(?:OLD)?PWD$|^INPUT_COMMENT.KEY$|(?:PUBLIC|CACHE|STATE|KMS)_KEY(?:_ID)?$/i;
/** The runner masks these in logs, but not in comments or files. */
function secretsOfEnvironment(env) {
	const secrets = new Secrets();
	for (const [name, value] of Object.entries(env)) {
		if (value === void 0 || NOT_A_CREDENTIAL.test(name)) continue;
		if (CREDENTIAL.test(name)) secrets.add(value);
		else secrets.addNamed(name, value);
	}
	return secrets;
}
// src/settings/options.ts
function choice(values) {
	return string().toLowerCase().pipe(_enum(values, `must be one of: ${values.join(", ")}`));
}
/** A flag is repeated; an input has one item a line. */
function listOf(item) {
	const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
	return preprocess((value) => typeof value === "string" ? lines(value) : value, array(item)).default([]);
}
const list = listOf(string().min(1, "must not be empty"));
/** What the CLI's flags and the action's inputs share, under the inputs' names. */
const sharedOptions = object({
	"working-directory": string().optional(),
	config: string().optional(),
	roots: list,
	plan: list,
	engine: choice([
		"auto",
		"tofu",
		"terraform"
	]).default("auto"),
	"engine-version": string().optional(),
	"var-file": list,
	var: listOf(string().regex(/^[^=\s]+=/, "must be NAME=VALUE, one for each variable")),
	workspace: string().optional(),
	"backend-config": list,
	"plan-args": string().default("").transform((text) => parseArgsStringToArgv(text))
});
const cliOptions = sharedOptions.extend({ format: choice([
	"text",
	"markdown",
	"json"
]).default("text") });
/** Messages name the option and never repeat its value, which may be a secret. */
function parseOptions(schema, given, label) {
	const result = schema.safeParse(given);
	if (result.success) return result.data;
	const [issue] = result.error.issues;
	throw new UserError(`${label(String(issue?.path[0]))} ${issue?.message}.`);
}
// src/commands/failure.ts
/** What to tell the user about an error that ended the run. Only a bug keeps its stack. */
function explain(error, secrets) {
	if (error instanceof UserError) return secrets.scrub(error.message);
	if (error instanceof Error && "syscall" in error) return secrets.scrub(`${error.message}. Check that the path exists and that this user may use it.`);
	const trace = error instanceof Error && error.stack || messageOf(error);
	return secrets.scrub(`Plumbline met a fault of its own. Please report it.\n${trace}`);
}
export { sharedOptions as a, COMMENT_LIMIT as c, inertJson as d, inertLines as f, parseOptions as i, renderMarkdown as l, visible as m, choice as n, secretsOfEnvironment as o, prose as p, cliOptions as r, renderText as s, explain as t, headline as u };
