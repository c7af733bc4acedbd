import { n as messageOf, t as UserError } from "./chunk-errors.js";
import { a as clip, c as inertJson, d as visible, i as cellCode, l as inertLines, n as locationOf, o as code, r as plural, s as fence, t as formatCount, u as prose } from "./chunk-phrases.js";
import { c as findingsThat, l as standingOf, r as exitCodeOf, s as needsApply, t as buildReport } from "./chunk-build.js";
import { a as Secrets, d as printPath, f as quote, i as HIDDEN, l as UNKNOWN_TEXT, n as digest, s as isDecided, u as printKey } from "./chunk-fingerprint.js";
import { n as notesOn, t as deletedText } from "./chunk-notes.js";
import { t as version } from "./chunk-package.js";
import { styleText } from "node:util";
// src/render/finding-text.ts
/** Whether the message leaves it to us to name the resource. */
function lacksAddress(finding) {
	return finding.address !== void 0 && !finding.message.includes(finding.address);
}
function waiverNote({ waived, expiredWaiver }) {
	if (waived?.by) return `Overridden by ${waived.by}: ${waived.reason}`;
	if (waived) return `Waived${waived.expires ? ` until ${waived.expires}` : ""}: ${waived.reason}`;
	return expiredWaiver && `Its waiver expired on ${expiredWaiver.expires}: ${expiredWaiver.reason}`;
}
function effectText({ from, to }) {
	return `${{
		deny: "Denied now",
		warn: "A warning now",
		waived: "Waived now",
		none: "Passes now"
	}[from]}, ${{
		deny: "denied",
		warn: "a warning",
		waived: "waived",
		none: "not reported"
	}[to]} once merged`;
}
function previewText({ effects, error }) {
	const lead = "This change edits the policy settings. They take effect once merged and decide nothing here.";
	if (error) return `${lead} Once merged, every review would fail:`;
	return `${lead} They would alter ${effects.length === 0 ? "no finding" : plural(effects.length, "finding")} of this plan.`;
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
const OUTPUT_SYMBOLS = {
	create: "+",
	update: "~",
	delete: "-"
};
function symbolOf({ kind, order }) {
	if (order === "create-first") return "+/-";
	return CATEGORIES.find((category) => category.kind === kind)?.symbol ?? "";
}
function ofKind(root, kind) {
	return root.changes.filter((change) => change.kind === kind);
}
/** Failed roots first, then blocked ones, then those that destroy something. */
function byUrgency(report) {
	const rank = (root) => {
		const { status, summary } = root;
		if (status === "failed") return 0;
		if (findingsThat("deny", [root]).length > 0) return 1;
		if (summary.destroy > 0) return 2;
		return status === "unchanged" ? 4 : 3;
	};
	return report.roots.toSorted((a, b) => rank(a) - rank(b));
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
			attribute.undoesDrift && "existing drift",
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
const UNDOES = {
	deletion: "existing drift: it was deleted outside the code",
	change: "existing drift: it was changed outside the code",
	part: "partly existing drift"
};
/** A resource's address with why it changes. It stands alone when the body is left out. */
function titleOf(change) {
	const notes = [
		change.undoes && UNDOES[change.undoes],
		change.deposed && `deposed object ${change.deposed}, left by a failed replacement`,
		whyOf(change),
		change.order === "create-first" && "creates the new one first",
		change.forgetsOld && "the old one is forgotten, not destroyed",
		change.movedFrom && `moved from ${change.movedFrom}`,
		change.imported && importNote(change)
	].filter(Boolean);
	return visible(notes.length > 0 ? `${change.address}  # ${notes.join("; ")}` : change.address);
}
function importNote({ kind, importId }) {
	return `imported${importId === void 0 ? "" : ` from ${quote(importId)}`}${kind === "replace" ? ", then destroyed" : ""}`;
}
function whyOf({ kind, reason, attributes }) {
	if (kind === "forget") return "dropped from the state, not destroyed";
	if (reason && reason !== "replace_because_cannot_update") return REASONS.get(reason) ?? reason.replaceAll("_", " ");
	if (kind !== "replace") return void 0;
	const forcing = new Set(attributes.filter((a) => a.forcesReplacement).map((a) => printPath(a.path.slice(0, 1))));
	return forcing.size > 0 ? `because of ${[...forcing].join(", ")}` : "cannot be updated in place";
}
// src/render/drift-lines.ts
const CAUSES = [
	{
		cause: "changed",
		title: "Changed outside the code"
	},
	{
		cause: "deleted",
		title: "Deleted outside the code"
	},
	{
		cause: "unapplied",
		title: "Merged but never applied"
	}
];
function driftEntries(root, cause) {
	const planned = /* @__PURE__ */ new Map();
	for (const change of root.changes) planned.set(change.address, [...planned.get(change.address) ?? [], change]);
	return root.drift.flatMap((drift) => {
		const change = planned.get(drift.address)?.shift();
		if (drift.cause !== cause) return [];
		const place = locationOf(drift);
		const title = (text) => place ? `${text}${text.includes("  # ") ? "; " : "  # "}${visible(place)}` : text;
		if (!change) {
			const output = root.outputs.find(({ name }) => `output.${name}` === drift.address);
			return [{
				drift,
				symbol: OUTPUT_SYMBOLS[output?.kind ?? "update"],
				title: title(visible(drift.address)),
				lines: () => output ? outputLines(output) : []
			}];
		}
		if (cause === "deleted") return [{
			drift,
			symbol: "-",
			title: title(visible(drift.address)),
			lines: () => []
		}];
		const lines = () => drift.attributes ? [...withoutEchoedTags(drift.attributes).flatMap(nowAndCode), ...alsoUnapplied(change, drift.attributes)] : resourceLines(change);
		return [{
			drift,
			symbol: symbolOf(change),
			title: title(titleOf(change)),
			lines
		}];
	});
}
/** An apply would make these changes too, so the reader must see them. */
function alsoUnapplied({ attributes }, outside) {
	const shown = new Set(outside.map(({ path, kind }) => `${kind} ${printPath(path)}`));
	const rest = withoutEchoedTags(attributes).filter((attribute) => isDecided(attribute) && !shown.has(`${attribute.kind} ${printPath(attribute.path)}`));
	return rest.length > 0 ? [{
		mark: "#",
		text: "an apply also changes:"
	}, ...attributeLines(rest)] : [];
}
/** The plan runs from reality to the code, so its "before" is now and its "after" is the code. */
function nowAndCode(attribute) {
	if (attribute.kind === "text") return [{
		mark: "#",
		text: "- is how it is now, + is what the code wants"
	}, ...attributeLines([attribute])];
	if (!("before" in attribute || "after" in attribute)) return attributeLines([attribute]);
	const side = (mark, label, value) => (value ?? "(absent)").split("\n").map((line, i) => ({
		mark,
		text: `  ${(i === 0 ? label : "").padEnd(6)}${visible(line)}`
	}));
	const notes = [attribute.forcesReplacement && "restoring it forces replacement", attribute.within].filter(Boolean);
	return [
		{
			mark: " ",
			text: visible(printPath(attribute.path) + (notes.length > 0 ? `  # ${notes.join("; ")}` : ""))
		},
		...side("-", "now:", "before" in attribute ? attribute.before : void 0),
		...side("+", "code:", "after" in attribute ? attribute.after : void 0)
	];
}
function countCause(roots, cause) {
	return roots.reduce((sum, { drift }) => sum + drift.filter((entry) => entry.cause === cause).length, 0);
}
function causeCounts(roots) {
	return CAUSES.map(({ cause, title }) => [countCause(roots, cause), title.toLowerCase()]).filter(([count]) => count > 0).map(([count, title]) => `${formatCount(count)} ${title}`).join(", ");
}
function driftState(root) {
	if (root.status === "failed" || root.status === "skipped") return root.status;
	return root.drift.length > 0 ? "drifted" : "in sync";
}
function driftHeadline(roots, failedAsWhole) {
	const count = (state) => roots.filter((root) => driftState(root) === state).length;
	const of = (state) => roots.length === 1 ? "the root" : `${count(state)} of ${roots.length} roots`;
	const ignored = roots.reduce((sum, root) => sum + (root.ignoredDrift ?? 0), 0);
	const aside = ignored > 0 ? ` (ignored on ${plural(ignored, "resource")})` : "";
	const skipped = count("skipped") > 0 ? `; ${count("skipped")} not checked` : "";
	const found = count("drifted") > 0 && `${roots.length === 1 ? "" : ` in ${of("drifted")}`}: ${causeCounts(roots)}`;
	if (count("failed") > 0) return `Failed: ${of("failed")} could not be checked${found ? `. Drift${found}` : ""}${aside}`;
	if (failedAsWhole) return `Failed: the drift check did not finish${found ? `. Drift${found}` : ""}${aside}`;
	return found ? `Drift${found}${aside}${skipped}` : `No drift${aside}${skipped}`;
}
/** What an apply of this root would destroy. */
function destroyedByRestoring({ changes }) {
	return changes.filter(({ kind }) => kind === "delete" || kind === "replace").map(({ address }) => address);
}
// src/render/wording.ts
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
	if (report.mode === "drift") return driftHeadline(report.roots, report.verdict === "error");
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
	const skipped = planned.filter(({ status }) => status === "skipped").length;
	const gaps = [report.deletedRoots && `${plural(report.deletedRoots.length, "root")} deleted`, skipped > 0 && `${plural(skipped, "Stack")} not planned`].filter(Boolean).join(", ");
	if (!planned.some(({ status }) => status === "changed")) return gaps || (planned.length > 0 ? "No changes" : "No changes: no root is affected");
	const stateOnly = planned.every(({ summary }) => summary.add + summary.change + summary.destroy === 0);
	return `Plan: ${what === "" ? "apply needed, see the warnings" : `${what}${stateOnly ? " (state only, apply needed)" : ""}`}${gaps && `; ${gaps}`}`;
}
function engineNames(roots) {
	const title = ({ name, version }) => `${name ? {
		tofu: "OpenTofu",
		terraform: "Terraform"
	}[name] : "Engine"} ${version}`;
	return [...new Set(roots.flatMap(({ engine }) => engine ? [title(engine)] : []))];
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
// src/render/markdown/changes.ts
const TITLE_WIDTH = 600;
const CLIPPED_LINE_WIDTH = 300;
/** Its text is worked out when it is first shown. The body is at most `bodyLimit` long. */
function entryOf(root, symbol, title, lines, bodyLimit, bodyIsWhole = false) {
	return {
		root,
		bodyIsWhole,
		title: once(() => clip(`${fenceMark(symbol)} ${title()}`, TITLE_WIDTH)),
		body: once(() => clipBody(lines().map((line) => toFenceLine(line, bodyIsWhole ? " " : "     ")), bodyLimit))
	};
}
/** One section a category, across all roots. */
function sectionsOf(roots, bodyLimit) {
	const label = ({ name, status }) => status === "failed" ? `${name} (failed, so perhaps incomplete)` : name;
	const sections = CATEGORIES.map(({ kind, symbol, title, weight }) => {
		const entries = roots.flatMap((root) => ofKind(root, kind).map((change) => entryOf(label(root), symbolOf(change), () => titleOf(change), () => resourceLines(change), bodyLimit)));
		return {
			summary: `<code>${symbol.replace("<", "&lt;").replace(">", "&gt;")}</code> ${title}`,
			weight,
			entries
		};
	});
	const outputs = roots.flatMap((root) => root.outputs.map((output) => entryOf(label(root), OUTPUT_SYMBOLS[output.kind], () => visible(output.name), () => outputLines(output), bodyLimit, true)));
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
// src/render/remedies.ts
const EXAMPLES = 10;
const LONGEST_VALUE = 600;
const TEXTS = {
	changed: [
		"Restore",
		"Apply, to put back what the code says.",
		"Accept",
		"Edit the code to say what is real."
	],
	deleted: [
		"Restore",
		"Apply, to create it again. What it held does not come back.",
		"Accept",
		"Take it out of the code."
	],
	unapplied: [
		"Apply",
		"Bring reality up to the code.",
		"Withdraw",
		"Revert the change to the code."
	]
};
function remediesOf(root, cause) {
	const all = root.drift.filter((entry) => entry.cause === cause);
	const shown = all.slice(0, EXAMPLES);
	const more = all.length > shown.length ? [`# and likewise for ${all.length - shown.length} more`] : [];
	const [applyName, applyText, editName, editText] = TEXTS[cause];
	return [
		{
			name: applyName,
			text: applyText,
			language: "sh",
			lines: [applyCommand(root)]
		},
		{
			name: editName,
			text: editText,
			language: "hcl",
			lines: [...shown.flatMap(edits), ...more]
		},
		{
			name: "Ignore",
			text: "Add this to `plumbline.yml`.",
			language: "yaml",
			lines: [
				"drift:",
				"  ignore:",
				...shown.flatMap(ignoreRule),
				...more
			]
		}
	].map((remedy) => ({
		...remedy,
		lines: remedy.lines.map((line) => clip(visible(line), 500))
	}));
}
function applyCommand({ dir, workspace, engine, rerun = {} }) {
	const { terragrunt, varFiles = [], vars = [] } = rerun;
	const program = terragrunt ? ["terragrunt", `--working-dir=${shellWord(dir)}`] : [engine?.name ?? "terraform", ...dir === "." ? [] : [`-chdir=${shellWord(dir)}`]];
	return [
		...workspace ? [`TF_WORKSPACE=${shellWord(workspace)}`] : [],
		...program,
		"apply",
		...varFiles.map((file) => `-var-file=${shellWord(file)}`),
		...vars.map((name) => `-var ${shellWord(`${name}=YOUR_VALUE`)}`)
	].join(" ");
}
function shellWord(text) {
	return /^[\w./@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function edits(drift) {
	const place = locationOf(drift);
	return [`# ${place ? `${place}, ` : ""}${drift.address}`, ...withoutEchoedTags(drift.attributes ?? []).slice(0, EXAMPLES).flatMap(edit)];
}
function edit(attribute) {
	const { path } = attribute;
	const whole = printPath(path);
	if (attribute.kind === "add") return [`# remove ${whole}`];
	const real = "before" in attribute ? attribute.before : void 0;
	if (real === void 0 || real.includes("(sensitive)") || real.length > LONGEST_VALUE || real.includes("<<-EOT")) return [`# set ${whole} to its real value`];
	const [last, parent] = [path.at(-1), printPath(path.slice(0, -1))];
	const value = real.replace(/([$%])\{/g, "$1$1{");
	if (attribute.kind === "remove" && typeof last === "number" && path.length === 2 && value.startsWith("{\n")) return `${parent} ${value}`.split("\n");
	if (typeof last !== "string") return [`# ${attribute.kind === "remove" ? `add to ${parent}` : `set ${whole} to`}:`, ...value.split("\n")];
	return `${parent && `# in ${parent}:\n`}${printKey(last)} = ${value}`.split("\n");
}
function ignoreRule({ address, attributes = [] }) {
	const upToList = ({ path }) => {
		const index = path.findIndex((step) => typeof step === "number");
		return printPath(index === -1 || index < path.length - 1 ? path.filter((step) => typeof step === "string") : path.slice(0, index));
	};
	const paths = [...new Set(withoutEchoedTags(attributes).map(upToList))].slice(0, EXAMPLES);
	return [`    - address: ${yamlWord(address)}`, ...paths.length > 0 ? [`      attributes: [${paths.map(yamlWord).join(", ")}]`] : []];
}
function yamlWord(text) {
	return /^[A-Za-z_][\w.-]*$/.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
}
// src/render/markdown/findings.ts
const LEADING = 20;
const OPEN_UP_TO$1 = 3;
function findingItems(report, roots) {
	const items = {
		deny: [],
		warn: [],
		waived: []
	};
	for (const root of roots) for (const finding of root.findings) {
		const standing = standingOf(finding);
		const blocks = standing === "deny" || standing === "warn" && report.failOn === "warn";
		if (blocks) items.exampleId ??= finding.id;
		let text;
		items[standing].push(() => text ??= item(finding, roots.length > 1 ? root.name : void 0, blocks && Boolean(report.overrides)));
	}
	return items;
}
function subject(finding, root) {
	const names = [lacksAddress(finding) && code(finding.address), root !== void 0 && code(root)].filter(Boolean);
	return `${names.length > 0 ? `${names.join(" in ")}: ` : ""}${prose(finding.message)}`;
}
function item(finding, root, withId) {
	const place = locationOf(finding);
	const about = [
		code(finding.rule),
		place && code(place),
		withId && `id ${code(finding.id)}`
	].filter(Boolean);
	const note = waiverNote(finding);
	return `- ${subject(finding, root)} (${about.join(", ")})${note ? `<br>${prose(note, 400)}` : ""}`;
}
function take(items, leading, further, allowance) {
	return [...allowance.take(leading, items.slice(0, LEADING)), ...allowance.take(further, items.slice(LEADING))].map((text) => text());
}
function renderFindings(report, items, allowance) {
	const denials = take(items.deny, "denials", "further denials", allowance);
	const folded = (title, all, open) => {
		const lines = take(all, "warnings", "further findings", allowance);
		return lines.length > 0 ? [details(`${title} (${formatCount(all.length)})`, lines.join("\n"), open)] : [];
	};
	const [first, rest] = [denials.slice(0, 10), denials.slice(10)];
	return [
		...first.length > 0 ? [alert("CAUTION", first.length === 1 ? [first.join().slice(2)] : first)] : [],
		...rest.length > 0 ? [details(`🚫 More denials (${formatCount(items.deny.length - first.length)})`, rest.join("\n"))] : [],
		...items.exampleId && report.failOn !== "error" && !report.mode ? waysOut(report, items.exampleId) : [],
		...report.gateChange ? [preview(report.gateChange, report.roots.length > 1, allowance)] : [],
		...folded("⚠️ Policy warnings", items.warn, items.warn.length <= OPEN_UP_TO$1 || report.failOn === "warn"),
		...folded("Waived", items.waived, items.waived.length <= OPEN_UP_TO$1)
	];
}
function alert(kind, lines) {
	return [`[!${kind}]`, ...lines].map((line) => `> ${line}`).join("\n");
}
function waysOut({ overrides, selfOverride }, id) {
	const waiver = "merge a waiver into `plumbline.yml` first.";
	if (!overrides) return [`If this is intended, ${waiver}`];
	const who = selfOverride ? "someone with write access" : "someone with write access, other than the author,";
	const refused = overrides.rejected.slice(-5).map(({ id, by, why }) => `- The override of ${code(id)} by ${code(by)} does not count. ${prose(why, 200)}`);
	return [`If this is intended, ${who} can comment ${code(`/plumbline override ${id} <reason>`)}, a line for each id, and then re-run this job. For a lasting exception, ${waiver}`, ...refused.length > 0 ? [refused.join("\n")] : []];
}
function preview(change, nameRoots, allowance) {
	const effects = change.effects.map((effect) => () => `- **${effectText(effect)}.** ${subject(effect, nameRoots ? effect.root : void 0)} (${code(effect.rule)})`);
	const files = change.files.slice(0, 5).map(code).join(", ") + (change.files.length > 5 ? ", …" : "");
	return alert(change.error ? "WARNING" : "NOTE", [`**Preview.** ${previewText(change)} ${change.error ? prose(change.error) : `(${files})`}`, ...take(effects, "warnings", "further findings", allowance)]);
}
// src/render/markdown/fit.ts
/** What can be left out, from the last to go to the first. */
const TIERS = [
	"errors",
	"denials",
	"rows",
	"error details",
	"danger addresses",
	"further denials",
	"warnings",
	"update addresses",
	"create addresses",
	"ways out",
	"danger bodies",
	"update bodies",
	"create bodies",
	"further findings"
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
// src/render/markdown/frame.ts
const COMMENT_LIMIT = 65536;
function fitsIn({ limit, unit }) {
	return (text) => (unit === "bytes" ? Buffer.byteLength(text) : text.length) <= limit;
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
			refused("denials", "further denials"),
			"",
			"denial"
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
			refused("warnings", "further findings"),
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
		...[rulesRun(report) ?? []].flat(),
		...report.commit ? [`commit ${report.commit.slice(0, 7)}`] : [],
		...runUrl ? [`[full report](${runUrl})`] : []
	];
	return parts.length > 0 ? [`<sub>${parts.join(" · ")}</sub>`] : [];
}
// src/render/markdown/notes.ts
const OPEN_UP_TO = 3;
function renderDeletedRoots({ deletedRoots = [] }, allowance) {
	const shown = allowance.take("rows", deletedRoots);
	if (shown.length === 0) return [];
	if (deletedRoots.length === 1) return [alert("WARNING", [`${code(shown.join())} ${deletedText}`])];
	return [alert("WARNING", [`Each of these roots ${deletedText}`, shown.map(code).join(", ")])];
}
function noteItems(report, roots) {
	return roots.flatMap((root) => notesOn(root, report.mode === "drift").map((note) => `- ${code(root.name)}: ${prose(note)}`));
}
function renderNotes(items, allowance) {
	const shown = allowance.take("warnings", items);
	return shown.length > 0 ? [details(`Notes (${formatCount(items.length)})`, shown.join("\n"), items.length <= OPEN_UP_TO)] : [];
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
	return [details(`⚠️ Other warnings (${formatCount(warnings.length)})`, items.join("\n"))];
}
function sentence(problem) {
	const place = [problem.address, locationOf(problem)].flatMap((part) => part ? [code(part)] : []);
	return `${problem.root === void 0 ? "" : `${code(problem.root)}: `}${prose(problem.summary)}${place.length > 0 ? ` (${place.join(", ")})` : ""}`;
}
function detailLines(detail) {
	return inertLines(clip(detail.trim(), DETAIL_SIZE));
}
// src/render/markdown/drift.ts
const NAMED_DESTROYS = 10;
const DAY_MS = 864e5;
/** A table of every root, then the drift of each. */
function renderDriftSummary(report, options) {
	const order = [
		"failed",
		"drifted",
		"skipped",
		"in sync"
	];
	const roots = report.roots.toSorted((a, b) => order.indexOf(driftState(a)) - order.indexOf(driftState(b)));
	const drifted = roots.filter((root) => driftState(root) === "drifted");
	const { errors, warnings } = problemsOf(report, roots);
	const notes = noteItems(report, roots);
	const heading = `## ${report.verdict === "error" ? "❌" : drifted.length > 0 ? "⚠️" : "✅"} ${driftHeadline(roots, report.verdict === "error")}`;
	const parts = drifted.map((root) => ({
		root,
		blocks: driftBlocks$1(root, options.limit)
	}));
	return fit((allowance) => {
		const top = [
			heading,
			...renderErrors(errors, allowance),
			...table(allowance.take("rows", roots))
		];
		const body = allowance.take("danger addresses", parts).flatMap(({ root, blocks }) => [`### ${code(root.name)}`, ...blocks(allowance)]);
		const rest = [...renderNotes(notes, allowance), ...renderWarnings(warnings, allowance)];
		return `${[
			...top,
			...omissions(allowance, options.rest),
			...body,
			...rest,
			...footerOf(report, options.runUrl)
		].join("\n\n")}\n`;
	}, fitsIn(options));
}
/** Holds nothing that differs from run to run, so that the same drift gives the same text. */
function renderDriftIssue(root, since, limit) {
	const lead = `${code(root.name)} does not match its code${since ? `, since ${since.slice(0, 10)}` : ""}: ${causeCounts([root])}.`;
	const ignored = root.ignoredDrift ? ` Drift is ignored on ${plural(root.ignoredDrift, "resource")}.` : "";
	const blocks = driftBlocks$1(root, limit);
	const footer = "<sub>This issue closes when the drift is gone. Close it as not planned to hear no more until the drift changes.</sub>";
	return fit((allowance) => {
		const body = blocks(allowance);
		return [
			lead + ignored,
			...omissions(allowance, "The drift job's log holds everything."),
			...body,
			footer
		].join("\n\n");
	}, (text) => text.length <= limit);
}
function driftBlocks$1(root, limit) {
	const report = buildReport([root], { mode: "drift" });
	const findings = findingItems(report, [root]);
	const causes = CAUSES.map(({ cause, title }) => {
		const entries = driftEntries(root, cause).map((entry) => entryOf(root.name, entry.symbol, () => entry.title, entry.lines, limit / 2));
		return {
			section: {
				summary: title,
				weight: cause === "unapplied" ? "update" : "danger",
				entries
			},
			waysOut: details("Ways out", remediesOf(root, cause).map(({ name, text, language, lines }) => `**${name}.** ${text}\n\n${fence(language, lines)}`).join("\n\n"))
		};
	}).filter(({ section }) => section.entries.length > 0);
	return (allowance) => [
		...renderFindings(report, findings, allowance),
		...destroyWarning(root),
		...causes.flatMap(({ section, waysOut }) => [renderSection(section, false, allowance), ...allowance.take("ways out", [waysOut])])
	];
}
function destroyWarning(root) {
	const destroyed = destroyedByRestoring(root);
	if (destroyed.length === 0) return [];
	const more = destroyed.length > NAMED_DESTROYS ? ` and ${formatCount(destroyed.length - NAMED_DESTROYS)} more` : "";
	return [alert("WARNING", [`An apply would destroy ${destroyed.slice(0, NAMED_DESTROYS).map(code).join(", ")}${more}. Read the plan before you confirm it.`])];
}
function table(roots) {
	if (roots.length === 0) return [];
	const count = (value) => value ? formatCount(value) : "";
	const hasIssues = roots.some(({ issue }) => issue);
	const head = [
		"Root",
		"State",
		"Changed",
		"Deleted",
		"Unapplied",
		"Ignored",
		"Policy",
		...hasIssues ? ["Drifted for", "Issue"] : []
	];
	const rows = roots.map((root) => {
		const state = driftState(root);
		const { since, number, url } = root.issue ?? {};
		return [
			cellCode(root.name),
			state === "in sync" ? state : `**${state}**`,
			...CAUSES.map(({ cause }) => count(countCause([root], cause))),
			count(root.ignoredDrift),
			findingCounts([root]),
			...hasIssues ? [since ? age(Date.now() - Date.parse(since)) : "", url ? `[#${number}](${url})` : ""] : []
		];
	});
	return [[
		head,
		head.map((_, i) => i >= 2 && i <= 5 ? "--:" : "---"),
		...rows
	].map((row) => `| ${row.join(" | ")} |`).join("\n")];
}
function age(ms) {
	const hours = Math.floor(ms / 36e5);
	if (hours < 1) return "under an hour";
	return hours < 48 ? plural(hours, "hour") : plural(Math.floor(ms / DAY_MS), "day");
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
	const isQuiet = (root) => root.status === "unchanged" && !root.provisional && findingsThat("deny", [root]).length === 0;
	const active = roots.filter((root) => !isQuiet(root));
	const notes = active.map((root) => noteOn(root));
	const hasNotes = notes.some(Boolean);
	const row = (cells, note) => `| ${[...cells, ...hasNotes ? [note] : []].join(" | ")} |`;
	const count = (root, kind, bold) => {
		const found = root.status === "failed" ? 0 : countKind([root], kind);
		if (found === 0) return "";
		return bold ? `**${formatCount(found)}**` : formatCount(found);
	};
	return {
		head: [row([
			"Root",
			...COLUMNS.map(([heading]) => heading),
			"Policy"
		], "Notes"), row([
			"---",
			...COLUMNS.map(() => "--:"),
			"---"
		], "---")].join("\n"),
		rows: active.map((root, i) => row([
			cellCode(root.name),
			...COLUMNS.map(([, kind, bold]) => count(root, kind, bold)),
			policyCell(root)
		], notes[i] ?? "")),
		unchanged: roots.filter(isQuiet).map(({ name }) => code(name))
	};
}
function renderTable({ head, rows, unchanged }, allowance) {
	const shown = allowance.take("rows", rows);
	const quiet = allowance.take("rows", unchanged);
	return [...shown.length > 0 ? [[head, ...shown].join("\n")] : [], ...quiet.length > 0 ? [`Unchanged: ${quiet.join(", ")}`] : []];
}
function noteOn(root) {
	if (root.status === "failed") return "**failed**";
	if (root.status === "skipped") return "**not planned**";
	return [...root.provisional ? ["**provisional**"] : [], ...otherEffects([root])].join(", ");
}
function policyCell(root) {
	return findingCounts([root]) || (root.rules && root.status !== "failed" ? "passed" : "not run");
}
// src/render/markdown/review.ts
function renderMarkdown(report, options) {
	if (report.mode === "drift") return renderDriftSummary(report, options);
	const roots = byUrgency(report);
	const table = tableOf(roots);
	const { errors, warnings } = problemsOf(report, roots);
	const sections = sectionsOf(roots, options.limit / 2);
	const notes = noteItems(report, roots);
	const findings = findingItems(report, roots);
	const nameRoots = roots.length > 1 || roots.some(({ status }) => status === "failed");
	const heading = `## ${iconOf(report)} ${headline(report)}`;
	const footer = footerOf(report, options.runUrl);
	const render = (allowance) => {
		const top = [
			heading,
			...renderErrors(errors, allowance),
			...renderDeletedRoots(report, allowance),
			...renderTable(table, allowance),
			...renderFindings(report, findings, allowance),
			...driftNote(roots)
		];
		const body = [
			...sections.map((section) => renderSection(section, nameRoots, allowance)),
			...renderNotes(notes, allowance),
			...renderWarnings(warnings, allowance)
		];
		return `${[
			...top,
			...omissions(allowance, options.rest),
			...body,
			...footer
		].join("\n\n")}\n`;
	};
	return fit(render, fitsIn(options));
}
function iconOf({ verdict, roots, deletedRoots }) {
	if (verdict === "pass") return deletedRoots || roots.some(({ summary, status }) => summary.destroy > 0 || status === "skipped") ? "⚠️" : "✅";
	return verdict === "blocked" ? "🚫" : "❌";
}
function driftNote(roots) {
	const count = roots.reduce((sum, { drift }) => sum + drift.length, 0);
	if (count === 0) return [];
	return [alert("NOTE", [`Existing drift, not this change, is behind what happens to ${plural(count, "resource")}, as marked below. Applying undoes what was done outside the code.`])];
}
// src/render/sarif.ts
/** One run for all roots, since code scanning takes one a tool and category. */
function renderSarif(report) {
	const results = report.roots.flatMap((root) => root.findings.map((finding) => resultOf(finding, root)));
	const errors = [...report.errors ?? [], ...report.roots.flatMap(({ name, diagnostics }) => diagnostics.filter(({ severity }) => severity === "error").map(({ summary }) => `${name}: ${summary}`))];
	const log = {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "Plumbline",
				semanticVersion: version,
				rules: [...new Set(results.map(({ ruleId = "" }) => ruleId))].sort().map((id) => ({
					id,
					shortDescription: { text: id }
				}))
			} },
			invocations: [{
				executionSuccessful: report.verdict !== "error",
				toolExecutionNotifications: errors.map((text) => ({
					level: "error",
					message: { text }
				}))
			}],
			results
		}]
	};
	return inertJson(log);
}
function resultOf(finding, root) {
	const { rule, address, message, file, line, waived } = finding;
	const uri = (file ?? root.dir).split("/").map((step) => encodeURIComponent(Buffer.from(step).toString())).join("/");
	const text = address && !message.includes(address) ? `${address}: ${message}` : message;
	return {
		ruleId: rule,
		level: finding.severity === "deny" ? "error" : "warning",
		message: { text },
		locations: [{
			physicalLocation: {
				artifactLocation: { uri },
				region: { startLine: line ?? 1 }
			},
			...address && { logicalLocations: [{
				fullyQualifiedName: address,
				kind: "resource"
			}] }
		}],
		partialFingerprints: { "plumbline/v1": digest([
			root.name,
			rule,
			address,
			message
		]) },
		...waived && { suppressions: [{
			kind: "external",
			justification: waived.reason
		}] },
		properties: {
			root: root.name,
			id: finding.id
		}
	};
}
// src/render/text-parts.ts
const STYLES = {
	"+": "green",
	"-": "red",
	"~": "yellow",
	"-/+": "magenta",
	"+/-": "magenta",
	"#": "dim"
};
function gutter(text) {
	return inertLines(text).map((line) => `  │ ${line}`.trimEnd());
}
function diffLine(indent, { mark, text }, paint) {
	const style = STYLES[mark];
	return style ? paint(style, `${indent}${mark} ${text}`) : `${indent}  ${text}`;
}
function entryBlock(symbol, title, lines, paint) {
	return [`${paint(STYLES[symbol] ?? "cyan", symbol.padStart(3))} ${paint("bold", title)}`, ...lines.map((line) => diffLine("      ", line, paint))].join("\n");
}
// src/render/text-drift.ts
function driftBlocks(root, paint) {
	const blocks = CAUSES.flatMap(({ cause, title }) => {
		const entries = driftEntries(root, cause);
		if (entries.length === 0) return [];
		const list = entries.map((entry) => entryBlock(entry.symbol, entry.title, entry.lines(), paint));
		const remedies = remediesOf(root, cause).flatMap(({ name, text, lines }) => [`  ${paint("bold", `${name}:`)} ${text}`, ...lines.flatMap(gutter)]);
		return [[paint("bold", `${title} (${formatCount(entries.length)})`), ...list].join("\n"), remedies.join("\n")];
	});
	const destroyed = root.drift.length > 0 ? destroyedByRestoring(root) : [];
	if (destroyed.length === 0) return blocks;
	return [...blocks, `${paint(["bold", "red"], "Careful:")} an apply would destroy ${visible(destroyed.join(", "))}`];
}
// src/render/text-findings.ts
const LABELS = {
	deny: ["Denied", "red"],
	warn: ["Warning", "yellow"],
	waived: ["Waived", "dim"]
};
function findingBlock(finding, paint) {
	const [label, style] = LABELS[standingOf(finding)];
	const place = [lacksAddress(finding) && finding.address, locationOf(finding)].filter(Boolean).join(", ");
	const head = `${paint(["bold", style], `${label}:`)} ${visible(finding.rule)}${place && `  ${paint("dim", visible(place))}`}`;
	const note = waiverNote(finding);
	return [
		head,
		...gutter(finding.message),
		...note ? gutter(note) : []
	].join("\n");
}
function previewBlock(change, paint) {
	const lines = change.effects.map((effect) => `${effectText(effect)}: ${effect.rule}, ${effect.address ?? effect.root}`);
	const rest = [...change.files.map((file) => `edits ${file}`), ...change.error ? [change.error] : lines];
	return [`${paint(["bold", "cyan"], "Preview:")} ${previewText(change)}`, ...rest.flatMap(gutter)].join("\n");
}
// src/render/text.ts
/** The report for a terminal or a log. Denials and the verdict come last, where the eye lands. */
function renderText(report, colour) {
	const paint = (style, text) => colour ? styleText(style, text, { validateStream: false }) : text;
	const verdictStyle = report.verdict !== "pass" ? "red" : exitCodeOf(report) === 0 ? "green" : "yellow";
	return `${[
		...byUrgency(report).flatMap((root) => rootBlocks(root, report.mode === "drift", paint)),
		...(report.deletedRoots ?? []).map((dir) => diagnosticBlock({
			severity: "warning",
			summary: `${dir} ${deletedText}`
		}, paint)),
		...report.gateChange ? [previewBlock(report.gateChange, paint)] : [],
		...(report.errors ?? []).map((summary) => diagnosticBlock({
			severity: "error",
			summary
		}, paint)),
		[paint(["bold", verdictStyle], headline(report)), policyLine(report)].filter(Boolean).join("\n")
	].join("\n\n")}\n`;
}
function rootBlocks(root, isDrift, paint) {
	const about = [isDrift ? causeCounts([root]) || driftState(root) : reviewState(root), ...engineNames([root])].join(" · ");
	return [
		`${paint(["bold", "underline"], `Root ${visible(root.name)}`)}  ${paint("dim", about)}`,
		...root.diagnostics.map((diagnostic) => diagnosticBlock(diagnostic, paint)),
		...notesOn(root, isDrift).map((note) => `${paint(["bold", "cyan"], "Note:")} ${visible(note)}`),
		...isDrift ? driftBlocks(root, paint) : changeBlocks(root, paint),
		...root.findings.toReversed().map((finding) => findingBlock(finding, paint))
	];
}
function reviewState(root) {
	if (root.status === "changed") return effects([root]) || "changed";
	return root.status === "failed" && root.changes.length > 0 ? "failed, the changes below may be incomplete" : root.status;
}
function changeBlocks(root, paint) {
	const block = (title, count, lines) => count > 0 ? [[paint("bold", `${title} (${formatCount(count)})`), ...lines].join("\n")] : [];
	const resources = CATEGORIES.flatMap(({ kind, title }) => {
		const entries = ofKind(root, kind).map((change) => entryBlock(symbolOf(change), titleOf(change), resourceLines(change), paint));
		return block(title, entries.length, entries);
	});
	const outputs = root.outputs.flatMap(outputLines).map((line) => diffLine("  ", line, paint));
	return [...resources, ...block("Outputs", root.outputs.length, outputs)];
}
function diagnosticBlock(diagnostic, paint) {
	const label = diagnostic.severity === "error" ? paint(["bold", "red"], "Error:") : paint(["bold", "yellow"], "Warning:");
	const place = [locationOf(diagnostic), diagnostic.address].filter(Boolean).join(", ");
	const rest = [place && `at ${place}`, diagnostic.detail].flatMap((text) => text ? gutter(text) : []);
	return [`${label} ${visible(diagnostic.summary)}`, ...rest].join("\n");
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
		else secrets.addNamed(name.toUpperCase(), value);
	}
	return secrets;
}
// src/commands/failure.ts
/** What to tell the user about an error that ended the run. Only a bug keeps its stack. */
function explain(error, secrets) {
	if (error instanceof UserError) return secrets.scrub(error.message);
	if (error instanceof Error && "syscall" in error) return secrets.scrub(`${error.message}. Check that the path exists and that this user may use it.`);
	const trace = error instanceof Error && error.stack || messageOf(error);
	return secrets.scrub(`Plumbline met a fault of its own. Please report it.\n${trace}`);
}
export { renderMarkdown as a, renderErrors as c, headline as d, CAUSES as f, waiverNote as h, renderSarif as i, COMMENT_LIMIT as l, lacksAddress as m, secretsOfEnvironment as n, renderDriftIssue as o, causeCounts as p, renderText as r, problemsOf as s, explain as t, fit as u };
