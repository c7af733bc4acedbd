import { a as inertJson, c as prose, i as fence, l as visible, n as clip, o as inertLines, r as code, s as mermaidLabel, t as cellCode } from "./chunk-escape.js";
import { a as plural, i as locationOf, n as formatCount, r as listOf } from "./chunk-phrases.js";
import { a as failsJob, c as isIncomplete, d as standingOf, i as exitCodeOf, l as needsApply, n as buildReport, u as findingsThat } from "./chunk-build.js";
import { n as groupBy, r as groupsOf, t as addTo } from "./chunk-group.js";
import { l as withoutKeys, n as keysOf, r as mapKeys } from "./chunk-address.js";
import { a as discardsOld, c as UNKNOWN_TEXT, d as quote, l as printKey, n as digest, o as mapValues, s as withoutEchoedTags, u as printPath } from "./chunk-fingerprint.js";
import { n as watchMemory } from "./chunk-memory.js";
import { i as isDecided, o as HIDDEN } from "./chunk-failure.js";
import { t as canFollow } from "./chunk-causes.js";
import { n as notesOn$1, t as deletedText } from "./chunk-notes.js";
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
// src/insight/alike.ts
const VARIOUS = "(various)";
/**
* Groups changes that do the same. New values must be equal, or equal but for each member's label,
* which `placeholder` then stands for. Only old values that are thrown away may differ freely.
*/
function groupAlike(members, placeholder) {
	const originOf = ({ change, label }) => change.movedFrom && withPlaceholder(change.movedFrom, label, placeholder);
	return groupsOf(members, (member) => shapeOf(member.change, originOf(member))).flatMap((shaped) => {
		const columns = shaped[0].change.attributes.map((_, i) => columnOf(shaped, i, placeholder));
		const varying = columns.filter((column) => column !== void 0);
		return groupsOf(shaped.entries(), ([row]) => JSON.stringify(varying.map((column) => column.texts[row]))).map((group) => {
			const own = group.map(([, member]) => member);
			const [row, first] = group[0];
			const { change } = first;
			if (own.length === 1) return {
				members: own,
				change
			};
			const attributes = change.attributes.map((attribute, i) => own.every((member) => textOf(member.change.attributes[i]) === textOf(attribute)) ? attribute : columns[i]?.attributes[row] ?? attribute);
			const movedFrom = own.every((member) => member.change.movedFrom === change.movedFrom) ? change.movedFrom : originOf(first);
			return {
				members: own,
				change: {
					...change,
					attributes,
					...movedFrom && { movedFrom }
				}
			};
		});
	});
}
/** The attributes in which a member's change is not the usual one. */
function differences$1(usual, odd, placeholder) {
	const byPath = (change) => new Map(withoutEchoedTags(change.attributes).map((attribute) => [printPath(attribute.path), withoutDiscarded(change, attribute)]));
	const [expected, found] = [byPath(usual), byPath(odd.change)];
	return [.../* @__PURE__ */ new Set([...found.keys(), ...expected.keys()])].filter((path) => {
		const [own, pattern] = [found.get(path), expected.get(path)];
		if (!own || !pattern) return true;
		return textOf(own) !== textOf(pattern) && !fits(own, pattern, odd.label, placeholder);
	});
}
function shapeOf(change, origin) {
	const { kind, order, reason, undoes, forgetsOld, imported, importId, deposed } = change;
	const places = change.attributes.map((attribute) => [
		attribute.path,
		attribute.kind,
		attribute.forcesReplacement,
		attribute.undoesDrift
	]);
	const cause = change.follows && withoutKeys(change.follows.cause);
	return JSON.stringify([
		[
			kind,
			order,
			reason,
			undoes,
			forgetsOld,
			imported,
			importId,
			deposed
		],
		cause,
		origin,
		places
	]);
}
/** One attribute of all members, in the form in which most agree. Undefined when all do as it is. */
function columnOf(members, i, placeholder) {
	const written = (form) => {
		const attributes = members.map((by) => form(by.change.attributes[i], by));
		return {
			attributes,
			texts: attributes.map(textOf)
		};
	};
	const variety = ({ texts }) => new Set(texts).size;
	const plain = written((attribute) => attribute);
	if (variety(plain) === 1) return void 0;
	const own = written((attribute, { label }) => templated(attribute, label, placeholder));
	const [usual] = groupsOf(own.attributes, textOf).reduce((a, b) => b.length > a.length ? b : a);
	return [written((attribute, { label }) => fits(attribute, usual, label, placeholder) ? usual : templated(attribute, label, placeholder)), written((attribute, { change }) => withoutDiscarded(change, attribute))].reduce((best, next) => variety(next) < variety(best) ? next : best, plain);
}
function textOf(attribute) {
	const within = attribute?.within ?? "";
	if (attribute?.kind === "add") return `+${within}\0${attribute.after}`;
	if (attribute?.kind === "remove") return `-${within}\0${attribute.before}`;
	if (attribute?.kind === "update") return `~${within}\0${attribute.before}\0${attribute.after}`;
	return JSON.stringify(attribute ?? null);
}
function withoutDiscarded(change, attribute) {
	return "before" in attribute && discardsOld(change, attribute) ? {
		...attribute,
		before: VARIOUS
	} : attribute;
}
function templated(attribute, label, placeholder) {
	return mapValues(attribute, (text) => withPlaceholder(text, label, placeholder));
}
/** Whether the pattern, with this label in it, is the attribute. */
function fits(attribute, pattern, label, placeholder) {
	const filled = mapValues(pattern, (text) => text.replaceAll(placeholder, () => label));
	return label !== "" && textOf(filled) === textOf(attribute);
}
/** Only where the label is a whole word: 1 is not in 10. */
function withPlaceholder(text, label, placeholder) {
	if (label === "") return text;
	return text.replaceAll(label, (_, at) => /[\p{L}\d]/u.test(text.charAt(at - 1) + text.charAt(at + label.length)) ? label : placeholder);
}
// src/insight/fold.ts
const LEAST_INSTANCES = 5;
const KEY = "<key>";
const ROOT = "<root>";
/** Folds the instances of each resource, and then the roots. A root whose plan failed stays by itself. */
function foldChanges(roots) {
	const folds = roots.map(({ name, changes }) => groupsOf(changes, ({ kind, address }) => `${kind} ${withoutKeys(address)}`).flatMap((block) => foldInstances(block, name)));
	const failed = roots.map(isIncomplete);
	const isFailed = (_, i) => failed[i] === true;
	const planned = folds.filter((own, i) => own.length > 0 && !isFailed(own, i));
	if (planned.length < 2) return folds.flat();
	const across = groupsOf(planned.flat(), ({ change, keys }) => [
		change.kind,
		change.address,
		...keys
	].join(" "));
	return [...folds.filter(isFailed).flat(), ...across.flatMap(foldRoots)];
}
function foldInstances(changes, root) {
	const alone = (change) => ({
		change,
		roots: [root],
		keys: [],
		count: 1
	});
	if (changes.length < LEAST_INSTANCES) return changes.map(alone);
	const keys = changes.map(({ address }) => keysOf(address));
	const varies = (keys[0] ?? []).map((first, at) => keys.some((own) => own[at] !== first));
	return withOddOnes(groupAlike(changes.map((change, i) => {
		const key = (keys[i] ?? []).filter((_, at) => varies[at] ?? true);
		const label = key.length === 1 ? key.join().replace(/^\["?|"?\]$/g, "") : "";
		return {
			change,
			key: key.join(""),
			label
		};
	}), KEY).flatMap((group) => {
		const [first] = group.members;
		if (group.members.length < LEAST_INSTANCES) return group.members.map((member) => [alone(member.change), member]);
		const address = mapKeys(first.change.address, (key, at) => varies[at] ? "[*]" : key);
		return [[{
			change: {
				...group.change,
				address
			},
			roots: [root],
			keys: group.members.map(({ key }) => key),
			count: group.members.length
		}, first]];
	}), "instances", ({ count }) => count);
}
function foldRoots(folds) {
	if (folds.length === 1) return folds;
	const labels = distinctiveWords(folds.map(({ roots }) => roots.join()));
	const members = folds.map((fold, i) => ({
		fold,
		change: fold.change,
		label: labels[i] ?? ""
	}));
	const join = ({ change, members: own }) => [{
		...own[0].fold,
		odd: own.every(({ fold }) => oddnessOf(fold) === oddnessOf(own[0].fold)) ? own[0].fold.odd : void 0,
		change,
		roots: [...new Set(own.flatMap(({ fold }) => fold.roots))],
		count: own.reduce((sum, { fold }) => sum + fold.count, 0)
	}, own[0]];
	return withOddOnes(groupAlike(members, ROOT).map(join), "roots", ({ roots }) => roots.length);
}
function oddnessOf({ odd }) {
	return odd ? `${odd.usual.keys.length} ${odd.attributes.join()}` : "";
}
function withOddOnes(folds, among, sizeOf) {
	const all = folds.map(([fold]) => fold);
	const total = all.reduce((sum, fold) => sum + sizeOf(fold), 0);
	const usual = all.find((fold) => sizeOf(fold) > total / 2);
	if (!usual) return all;
	return [...folds.filter(([fold]) => fold !== usual).map(([fold, member]) => {
		const attributes = differences$1(usual.change, member, among === "roots" ? ROOT : KEY);
		return attributes.length > 0 ? {
			...fold,
			odd: {
				among,
				usual,
				attributes
			}
		} : fold;
	}), usual];
}
/** Of each name, the first part that not all share: "dev" of live/dev/network. */
function distinctiveWords(names) {
	const parts = names.map((name) => name.split(/[^\p{L}\d_-]+/u));
	const at = parts[0]?.findIndex((first, i) => parts.some((own) => own[i] !== first)) ?? -1;
	return parts.map((own) => own[at] ?? "");
}
// src/insight/sweep.ts
const LEAST_RESOURCES = 5;
const TAGS = /^(?:tags|tags_all|(?:effective_|terraform_)?labels)$/;
/** Takes the sweeps out of the roots' changes. */
function splitSweeps(roots) {
	const candidates = roots.flatMap((root) => (isIncomplete(root) ? [] : root.changes).filter(onlyTags).map((change) => ({
		root: root.name,
		change,
		effects: effectsOf(change)
	})));
	const sweeps = groupsOf(candidates, ({ effects }) => JSON.stringify(effects.map(outcomeOf))).filter((group) => group.length >= LEAST_RESOURCES).map((group) => {
		return {
			effects: group[0].effects.map((effect, i) => group.every((other) => beforeOf(other.effects[i]) === beforeOf(effect)) ? effect : withoutOld(effect)),
			changes: group.map(({ change }) => change),
			roots: [...new Set(group.map(({ root }) => root))]
		};
	});
	if (sweeps.length === 0) return {
		sweeps,
		rest: roots
	};
	const swept = new Set(sweeps.flatMap(({ changes }) => changes));
	return {
		sweeps,
		rest: roots.map((root) => ({
			...root,
			changes: root.changes.filter((change) => !swept.has(change))
		}))
	};
}
function onlyTags({ kind, attributes, movedFrom, imported, undoes }) {
	if (kind !== "update" || movedFrom || imported || undoes) return false;
	return attributes.length > 0 && attributes.every(isTag);
}
/** Tags in a list are no mere labels: on Google Cloud they pick firewall rules. */
function isTag(attribute) {
	const [name, key] = attribute.path;
	if (!TAGS.test(String(name)) || attribute.kind === "text") return false;
	if (key !== void 0) return typeof key === "string";
	return attribute.kind === "update" && [attribute.before, attribute.after].every(isMapOrNull);
}
function isMapOrNull(value) {
	return value === "null" || value.startsWith("{");
}
/** Providers repeat a tag in attributes such as `tags_all`. */
function effectsOf({ attributes }) {
	const named = attributes.map((attribute) => ({
		...attribute,
		path: attribute.path.slice(1)
	}));
	return groupsOf(named, outcomeOf).map(([first]) => first).sort((a, b) => outcomeOf(a) < outcomeOf(b) ? -1 : 1);
}
function outcomeOf(effect) {
	return `${printPath(effect.path)} ${"after" in effect ? `= ${effect.after}` : effect.kind}`;
}
function beforeOf(effect) {
	return effect && "before" in effect ? effect.before : void 0;
}
function withoutOld(effect) {
	return "after" in effect ? {
		path: effect.path,
		kind: "add",
		after: effect.after
	} : effect;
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
		return [`${name} = ${first}${notes.length > 0 ? `  # ${notes.join("; ")}` : ""}`, ...rest].map((text) => lineOf(mark, text));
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
			return lineOf({
				add: "+",
				remove: "-",
				keep: " "
			}[line.kind], `  │ ${line.text}`);
		})];
		case "json-layout": return block("~", "(the same JSON)", "only its layout or key order changes");
		case "sensitive": return block("~", HIDDEN, SENSITIVE_NOTES[attribute.what]);
	}
}
function lineOf(mark, text) {
	watchMemory();
	return {
		mark,
		text: visible(text)
	};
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
function titleOf(change, leadingNotes = []) {
	const notes = [
		...leadingNotes,
		change.undoes && UNDOES[change.undoes],
		change.deposed && `deposed object ${change.deposed}, left by a failed replacement`,
		whyOf(change),
		change.follows && `follows from ${withoutKeys(change.follows.cause)}`,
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
// src/render/listing.ts
const LINE_WIDTH = 100;
const SWEEP_WIDTH = 300;
/** What the roots do, each thing said once, with a cause before what follows from it. */
function listChanges(roots) {
	const { sweeps, rest } = splitSweeps(roots);
	const folds = foldChanges(rest);
	return {
		listed: [...[...groupBy(folds, ({ change }) => withoutKeys(change.follows?.cause ?? change.address)).values()].flatMap((family) => family.sort((a, b) => Number(Boolean(a.change.follows)) - Number(Boolean(b.change.follows)))).map(listFold), ...sweeps.map(listSweep)],
		folds
	};
}
function listFold(fold) {
	const { change, roots, keys, count } = fold;
	return {
		kind: change.kind,
		symbol: symbolOf(change),
		roots,
		count,
		title: () => titleOf(change, notesOn(fold)),
		keys: (room) => keyLines(keys, room),
		lines: () => resourceLines(change)
	};
}
function notesOn({ keys, roots, odd }) {
	const inRoots = roots.length > 1 ? `in each of ${plural(roots.length, "root")}` : "";
	const times = [keys.length > 0 && plural(keys.length, "instance"), inRoots].filter(Boolean);
	const peers = odd && (odd.among === "roots" ? listOf(odd.usual.roots, String, 3) : `the other ${formatCount(odd.usual.keys.length)}`);
	return [...times.length > 0 ? [times.join(" ")] : [], ...odd ? [`differs from ${peers} in ${listOf(odd.attributes, String, 3)}`] : []];
}
function keyLines(keys, room) {
	const lines = [];
	let [used, named] = [0, 0];
	for (const [text, count] of runsOf(keys)) {
		used += text.length + 2;
		if (used > room) break;
		named += count;
		const last = lines.at(-1);
		if (last && last.length + text.length < LINE_WIDTH) lines[lines.length - 1] = `${last}, ${text}`;
		else lines.push(text);
	}
	if (named < keys.length) lines.push(`… and ${formatCount(keys.length - named)} more`);
	return lines.map((text) => ({
		mark: "#",
		text: visible(text)
	}));
}
/** Indexes that follow each other, as "[0] to [199]", each with how many keys it covers. */
function runsOf(keys) {
	const indexOf = (key) => Number(/^\[(\d+)\]$/.exec(key ?? "")?.[1]);
	const runs = [];
	for (let start = 0, end = 0; start < keys.length; start = ++end) {
		while (indexOf(keys[end + 1]) === indexOf(keys[end]) + 1) end++;
		runs.push([end > start ? `${keys[start]} to ${keys[end]}` : `${keys[start]}`, end - start + 1]);
	}
	return runs;
}
function listSweep({ effects, roots, changes }) {
	const named = effects.map((effect) => effect.path.length > 0 ? effect : {
		...effect,
		path: ["all"]
	});
	const what = `${plural(changes.length, "resource")}, only tags or labels`;
	const line = listOf(named, tagText, named.length);
	const isShort = line.length <= SWEEP_WIDTH;
	return {
		kind: "update",
		symbol: "~",
		roots,
		count: changes.length,
		title: () => visible(isShort ? `${what}: ${line}` : what),
		keys: () => [],
		lines: () => isShort ? [] : attributeLines(named)
	};
}
function tagText(effect) {
	const name = printPath(effect.path);
	const short = (value) => value.replace(/\n */g, " ");
	if (effect.kind === "remove") return `${name} removed`;
	if (effect.kind === "add") return `${name} = ${short(effect.after)}`;
	return effect.kind === "update" ? `${name} = ${short(effect.before)} -> ${short(effect.after)}` : `${name} changes`;
}
// src/render/apply-text.ts
/** The most urgent first. */
const PROGRESS_TITLES = [
	["half", "Replaced only half-way"],
	["failed", "Failed"],
	["unknown", "Not confirmed by the engine"],
	["not-started", "Never started"],
	["done", "Applied"]
];
const DONE = [
	["delete", "destroyed"],
	["replace", "replaced"],
	["update", "changed"],
	["create", "created"],
	["forget", "forgotten"],
	["import", "imported"],
	["move", "moved"]
];
function changesThat(progress, { changes }) {
	return changes.filter((change) => change.progress === progress && needsApply(change));
}
function applyHeadline({ roots, verdict, failOn }) {
	const by = groupBy(roots, ({ outcome }) => outcome);
	const count = (outcome) => by.get(outcome)?.length ?? 0;
	const done = doneText(roots);
	if (verdict === "pass" || verdict === "blocked" && failOn === "error") {
		if (count("applied") > 0) return `Applied: ${done || "only the state changed"}`;
		return count("not-started") > 0 ? "Nothing applied: only HCP Terraform can apply a Stack" : "Nothing to apply";
	}
	const left = [
		count("failed") > 0 && `${plural(count("failed"), "root")} failed`,
		count("refused") > 0 && `${plural(count("refused"), "root")} refused`,
		count("not-started") > 0 && `${plural(count("not-started"), "root")} not started`
	].filter(Boolean).join(", ");
	const what = [done, left].filter(Boolean).join("; ");
	if (!hasTouched(roots)) return `Not applied${what && `: ${what}`}`;
	return left ? `Applied in part: ${what}` : `Applied: ${done || "only the state changed"}; the job failed afterwards`;
}
function hasTouched(roots) {
	return roots.some((root) => root.outcome === "applied" || hasBegun(root));
}
function outcomeText(root, name) {
	switch (root.outcome) {
		case "applied": return `applied: ${doneText([root]) || "only the state changed"}`;
		case "nothing-to-do": return "nothing to do";
		case "refused": return root.status === "failed" ? "refused" : "refused by policy";
		case "failed":
			if (!hasBegun(root)) return "failed before any change";
			return root.changes.filter(needsApply).every(({ progress }) => progress === "done") ? `failed after its last change: ${progressText(root)}` : `failed part-way: ${progressText(root)}`;
		default:
			if (root.waitsFor) return `not started: it depends on ${listOf(root.waitsFor, name, 3)}`;
			return root.status === "failed" ? "not started: the plan failed" : "not started";
	}
}
function hasBegun({ changes }) {
	return changes.some(({ progress = "not-started", kind }) => progress !== "not-started" && kind !== "read");
}
function progressText(root) {
	return PROGRESS_TITLES.toReversed().map(([progress, title]) => [changesThat(progress, root).length, title.toLowerCase()]).filter(([count]) => count > 0).map(([count, title]) => `${formatCount(count)} ${title}`).join(", ");
}
function doneText(roots) {
	const done = groupBy(roots.flatMap((root) => changesThat("done", root)), ({ kind }) => kind);
	return DONE.flatMap(([kind, verb]) => {
		const count = done.get(kind)?.length;
		return count ? [`${formatCount(count)} ${verb}`] : [];
	}).join(", ");
}
/** Stands beside the address. */
function progressNote({ progress, order }) {
	if (progress !== "half") return [];
	return [order === "create-first" ? "the new one exists, and the old one is not destroyed" : "the old one is destroyed, and the new one is not complete"];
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
	for (const change of root.changes) addTo(planned, change.address, change);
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
	if (report.mode === "apply") return applyHeadline(report);
	const planned = report.roots.filter(({ status }) => status !== "failed");
	const what = effects(planned);
	if (report.verdict === "error") {
		const failed = report.roots.length - planned.length;
		if (failed === 0) return "Failed: the review did not finish";
		const [only, ...more] = report.roots;
		if (only && more.length === 0) return `Failed: ${causeOfFailure(only)}`;
		if (report.roots.every(({ status, tests }) => status !== "failed" || tests?.failed)) return `Failed: tests did not pass in ${failed} of ${report.roots.length} roots`;
		const others = what && `; the others have ${what}`;
		return `Failed: ${failed} of ${report.roots.length} roots could not be reviewed${others}`;
	}
	if (report.verdict === "blocked") return `${report.failOn === "error" ? "Denied, but not enforced" : "Blocked"}: ${what || "by policy"}`;
	const skipped = planned.filter(({ status }) => status === "skipped").length;
	const gaps = [report.deletedRoots && `${plural(report.deletedRoots.length, "root")} deleted`, skipped > 0 && `${plural(skipped, "Stack")} not planned`].filter(Boolean).join(", ");
	if (!planned.some(({ status }) => status === "changed")) {
		if (gaps || planned.length > 0) return gaps || "No changes";
		return report.shard?.roots.flat().length ? "This shard has no roots" : "No changes: no root is affected";
	}
	const stateOnly = planned.every(({ summary }) => summary.add + summary.change + summary.destroy === 0);
	return `Plan: ${what === "" ? "apply needed, see the warnings" : `${what}${stateOnly ? " (state only, apply needed)" : ""}`}${gaps && `; ${gaps}`}`;
}
function causeOfFailure({ rules, tests }) {
	if (tests?.failed) return `${plural(tests.failed, "test")} did not pass`;
	return rules === void 0 ? "the plan has errors" : "a policy or check did not run";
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
// src/insight/blast.ts
/** The worst first. A single update that follows is left to the note on its own line. */
function blastsOf(roots) {
	const found = roots.flatMap(({ name, changes }) => {
		const followers = changes.filter(({ follows }) => follows);
		if (followers.length === 0) return [];
		const origins = changes.filter((change) => canFollow(change) && !change.follows);
		const byAddress = groupBy(origins, ({ address }) => address);
		const byBlock = groupBy(origins, ({ address }) => withoutKeys(address));
		const traced = groupsOf(followers, ({ follows }) => follows?.cause).flatMap((same) => {
			const address = same[0].follows?.cause ?? "";
			const causes = byAddress.get(address) ?? byBlock.get(address) ?? [];
			const [cause, another] = hitsOf(causes);
			return cause && !another ? [{
				key: `${cause.kind} ${cause.block}`,
				causes,
				same
			}] : [];
		});
		return groupsOf(traced, ({ key }) => key).flatMap((group) => {
			const [cause] = hitsOf([...new Set(group.flatMap(({ causes }) => causes))]);
			const reached = group.flatMap(({ same }) => same);
			const matters = reached.length > 1 || reached[0]?.kind === "replace";
			return cause && matters ? [{
				name,
				cause,
				hits: hitsOf(reached)
			}] : [];
		});
	});
	return groupsOf(found, ({ cause, hits }) => JSON.stringify([cause, hits])).map((same) => ({
		roots: same.map(({ name }) => name),
		cause: same[0].cause,
		hits: same[0].hits
	})).sort((a, b) => reach(b, "replace") - reach(a, "replace") || reach(b, "update") - reach(a, "update"));
}
function reach({ hits }, kind) {
	return hits.reduce((sum, hit) => sum + (hit.kind === kind ? hit.count : 0), 0);
}
function hitsOf(changes) {
	return groupsOf(changes, ({ kind, address }) => `${kind} ${withoutKeys(address)}`).map((same) => {
		const [{ address, kind, follows }] = same;
		const block = withoutKeys(address);
		return {
			address: same.length > 1 ? block : address,
			block,
			kind,
			count: same.length,
			...follows && { through: withoutKeys(follows.through) }
		};
	}).sort((a, b) => Number(a.kind !== "replace") - Number(b.kind !== "replace"));
}
// src/insight/odd-roots.ts
const YARDSTICKS = 10;
function oddRoots(roots) {
	const changed = roots.filter((root) => root.changes.length > 0 && !isIncomplete(root));
	if (changed.length < 2) return [];
	const groups = groupsOf(changed, (root) => [...deedsOf([root]).keys()].sort().join()).map((same) => ({
		roots: same.map(({ name }) => name),
		deeds: deedsOf(same)
	})).sort((a, b) => b.roots.length - a.roots.length || a.deeds.size - b.deeds.size);
	return groups.flatMap((group, i) => {
		for (const usual of groups.slice(0, Math.min(i, YARDSTICKS))) {
			const [also, lacks] = [missingFrom(usual, group), missingFrom(group, usual)];
			const shared = usual.deeds.size - lacks.length;
			const hasMajority = usual.roots.length > group.roots.length;
			if (shared > 0 && lacks.length <= (hasMajority ? shared : 0)) return [{
				roots: group.roots,
				peers: usual.roots,
				also,
				lacks
			}];
		}
		return [];
	});
}
function deedsOf(roots) {
	const done = roots.flatMap(({ changes }) => changes).flatMap((change) => kindsOf(change).map((kind) => ({
		kind,
		block: withoutKeys(change.address),
		change
	})));
	return new Map([...groupBy(done, ({ kind, block }) => `${kind} ${block}`)].map(([key, same]) => {
		const instances = [...new Set(same.map(({ change }) => change.address))];
		return [key, {
			kind: same[0].kind,
			address: same[0].block,
			instances
		}];
	}));
}
/** A root that moves and updates a resource does move it. */
function kindsOf({ kind, movedFrom, imported }) {
	const kinds = kind === "read" ? [] : [kind];
	if (movedFrom && kind !== "move") kinds.push("move");
	if (imported && kind !== "import") kinds.push("import");
	return kinds;
}
function missingFrom(group, other) {
	return [...other.deeds].filter(([key]) => !group.deeds.has(key)).map(([, deed]) => deed);
}
// src/render/insight-text.ts
const VERBS = {
	delete: "destroy",
	replace: "replace",
	forget: "forget",
	update: "update",
	import: "import",
	move: "move",
	create: "create",
	read: "read"
};
/** As in "prod also replaces the database". `folds` are those of all the roots together. */
function oddRootSentences(roots, folds, name) {
	const target = ({ address, instances: [only, another] }) => only && !another ? name(only) : `instances of ${name(address)}`;
	const deeds = (all, ending) => Object.entries(VERBS).flatMap(([kind, verb]) => {
		const own = all.filter((deed) => deed.kind === kind);
		return own.length > 0 ? [`${verb}${ending} ${listOf(own, target, 3)}`] : [];
	});
	const different = oddRoots(roots).map(({ roots: odd, peers, also, lacks }) => {
		const one = odd.length === 1;
		const what = [also.length > 0 && `also ${deeds(also, one ? "s" : "").join(", and ")}`, lacks.length > 0 && `${one ? "does" : "do"} not ${deeds(lacks, "").join(", or ")}`].filter(Boolean);
		return `Unlike ${listOf(peers, name, 3)}, ${listOf(odd, name, 3)} ${what.join(", and ")}.`;
	});
	const valued = folds.flatMap(({ odd, change, roots: own }) => odd?.among === "roots" && (change.kind === "update" || change.kind === "replace") ? [`In ${listOf(own, name, 3)}, the change to ${name(change.address)} differs from that in ${listOf(odd.usual.roots, name, 3)}: see ${listOf(odd.attributes, name, 3)}.`] : []);
	return [...different, ...valued];
}
function blastSentence(blast, name) {
	const effects = ["replace", "update"].filter((kind) => reach(blast, kind) > 0).map((kind) => `${kind}s ${plural(reach(blast, kind), "resource")}`);
	return `${blast.cause.kind === "replace" ? "Replacing" : "Updating"} ${hitText(blast.cause, name)} also ${effects.join(" and ")}`;
}
function hitText({ address, count }, name) {
	return count > 1 ? `${name(address)} (${formatCount(count)})` : name(address);
}
function versionText({ from, to }, name) {
	if (from === void 0) return to === void 0 ? "new" : `new, at ${name(to)}`;
	return to === void 0 ? `no longer ${name(from)}` : `${name(from)} → ${name(to)}`;
}
const MOVES = {
	entered: "New in the plan",
	changed: "Different now",
	left: "No longer in the plan"
};
function deltaSentence({ commit, counts, roots }, name) {
	const since = `the last review, of ${name(commit.slice(0, 7))}`;
	const parts = [
		counts.entered > 0 && `${formatCount(counts.entered)} new`,
		counts.changed > 0 && `${formatCount(counts.changed)} different`,
		counts.left > 0 && `${formatCount(counts.left)} gone`,
		roots.length > 0 && `another plan for ${listOf(roots, name)}`
	].filter(Boolean);
	return parts.length > 0 ? `Since ${since}: ${parts.join(", ")}` : `The plan is the same as in ${since}`;
}
function deltaLines({ items, counts }, nameRoots, name) {
	const lines = groupsOf(items, ({ move, kind, address }) => [
		move,
		kind,
		address
	].join()).map((same) => {
		const [{ move, kind, address, was }] = same;
		const where = nameRoots ? ` in ${listOf(same, ({ root }) => name(root), 3)}` : "";
		return `${MOVES[move]}: ${VERBS[kind]} ${name(address)}${where}${was ? ` (was to ${VERBS[was]})` : ""}`;
	});
	const rest = counts.entered + counts.changed + counts.left - items.length;
	return rest > 0 ? [...lines, `… and ${formatCount(rest)} more`] : lines;
}
function unrecordedApprovalSentence(logins, name) {
	return `${listOf(logins, name)} approved an earlier commit, whose plan is not on record here and may have been another.`;
}
function staleApprovalSentence(logins, name) {
	return `The plan has changed since ${listOf(logins, name)} approved it.`;
}
// src/render/markdown/blocks.ts
const LEADING = 20;
function details(summary, content, open = false) {
	return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}
function alert(kind, lines) {
	return [`[!${kind}]`, ...lines].map((line) => `> ${line}`).join("\n");
}
function takeLeading(items, leading, further, allowance) {
	return [...allowance.take(leading, items.slice(0, LEADING)), ...allowance.take(further, items.slice(LEADING))].map((text) => text());
}
function lazily(compute) {
	let value;
	return () => value ??= compute();
}
// src/render/markdown/changes.ts
const TITLE_WIDTH = 600;
const KEYS_WIDTH = 200;
const NAMED_ROOTS$1 = 20;
const INDENT = "     ";
const CLIPPED_LINE_WIDTH = 300;
/** Its text is worked out when it is first shown. The body is at most `bodyLimit` long. */
function entryOf(root, symbol, title, lines, bodyLimit, bodyIsWhole = false) {
	return {
		root,
		count: 1,
		bodyIsWhole,
		title: lazily(() => clip(`${fenceMark(symbol)} ${title()}`, TITLE_WIDTH)),
		body: lazily(() => clipBody(lines().map((line) => toFenceLine(line, bodyIsWhole ? " " : INDENT)), bodyLimit))
	};
}
/** One section a category, across all roots. */
function sectionsOf(roots, listed, bodyLimit) {
	const failed = new Set(roots.filter(isIncomplete).map(({ name }) => name));
	const label = (names) => failed.has(names.join()) ? `${names.join()} (failed, so perhaps incomplete)` : listOf(names, String, NAMED_ROOTS$1);
	const rank = new Map(roots.map(({ name }, i) => [name, i]));
	const byRoots = (items) => groupsOf(items, (item) => item.roots.join("\n")).sort(([a], [b]) => (rank.get(a.roots[0] ?? "") ?? 0) - (rank.get(b.roots[0] ?? "") ?? 0)).flat();
	const sections = CATEGORIES.map(({ kind, symbol, title, weight }) => {
		const keyRoom = weight === "danger" ? bodyLimit / 4 : KEYS_WIDTH;
		const entries = byRoots(listed.filter((item) => item.kind === kind)).map((item) => {
			const entry = entryOf(label(item.roots), item.symbol, item.title, item.lines, bodyLimit);
			const keys = () => item.keys(keyRoom).map((line) => toFenceLine(line, INDENT));
			return item.count === 1 ? entry : {
				...entry,
				count: item.count,
				title: lazily(() => [entry.title(), ...keys()].join("\n"))
			};
		});
		return {
			summary: `<code>${symbol.replace("<", "&lt;").replace(">", "&gt;")}</code> ${title}`,
			weight,
			entries
		};
	});
	const outputs = roots.flatMap((root) => root.outputs.map((output) => entryOf(label([root.name]), OUTPUT_SYMBOLS[output.kind], () => visible(output.name), () => outputLines(output), bodyLimit, true)));
	sections.push({
		summary: "Outputs",
		weight: "create",
		entries: outputs
	});
	return sections.filter(({ entries }) => entries.length > 0);
}
function renderSection(section, nameRoots, allowance) {
	const { summary, weight, entries } = section;
	const listed = allowance.take(`${weight} addresses`, entries, changesIn);
	const withBodies = allowance.take(`${weight} bodies`, entries, changesIn).length;
	const lines = [];
	for (const [i, entry] of listed.entries()) {
		if (i > 0 && i <= withBodies && !entry.bodyIsWhole && listed[i - 1]?.body().length) lines.push("");
		if (nameRoots && entry.root !== listed[i - 1]?.root) lines.push(`@@ ${clip(visible(entry.root), TITLE_WIDTH)} @@`);
		if (i >= withBodies || !entry.bodyIsWhole) lines.push(entry.title());
		if (i < withBodies && entry.body().length > 0) lines.push(entry.body().join("\n"));
	}
	if (listed.length < entries.length) lines.push(`# … ${formatCount(changesIn(entries) - changesIn(listed))} not listed`);
	return details(`${summary} (${formatCount(changesIn(entries))})`, fence("diff", lines), weight === "danger");
}
function changesIn(entries) {
	return entries.reduce((sum, { count }) => sum + count, 0);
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
// src/render/markdown/findings.ts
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
		items[standing].push(lazily(() => item(finding, roots.length > 1 ? root.name : void 0, blocks && Boolean(report.overrides))));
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
function renderFindings(report, items, allowance) {
	const denials = takeLeading(items.deny, "denials", "further denials", allowance);
	const folded = (title, all, open) => {
		const lines = takeLeading(all, "warnings", "further findings", allowance);
		return lines.length > 0 ? [details(`${title} (${formatCount(all.length)})`, lines.join("\n"), open)] : [];
	};
	const [first, rest] = [denials.slice(0, 10), denials.slice(10)];
	return [
		...first.length > 0 ? [alert("CAUTION", first.length === 1 ? [first.join().slice(2)] : first)] : [],
		...rest.length > 0 ? [details(`🚫 More denials (${formatCount(items.deny.length - first.length)})`, rest.join("\n"))] : [],
		...items.exampleId && report.failOn !== "error" && !report.mode ? waysOut(report, items.exampleId) : [],
		...report.gateChange ? [preview(report.gateChange, report.roots.length > 1, allowance)] : [],
		...folded("⚠️ Policy warnings", items.warn, items.warn.length <= 3 || report.failOn === "warn"),
		...folded("Waived", items.waived, items.waived.length <= 3)
	];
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
	return alert(change.error ? "WARNING" : "NOTE", [`**Preview.** ${previewText(change)} ${change.error ? prose(change.error) : `(${files})`}`, ...takeLeading(effects, "warnings", "further findings", allowance)]);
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
	"hints",
	"update addresses",
	"create addresses",
	"ways out",
	"danger bodies",
	"update bodies",
	"create bodies",
	"further findings",
	"further hints"
];
/** How many items of each tier one attempt at a document may show. It counts those it turns down. */
var Allowance = class {
	#left;
	#refused = /* @__PURE__ */ new Map();
	constructor(quotas) {
		this.#left = new Map(quotas);
	}
	/** `countOf` is for items that each stand for several things. */
	take(tier, items, countOf = (some) => some.length) {
		const left = this.#left.get(tier) ?? 0;
		const taken = Math.min(left, items.length);
		this.#left.set(tier, left - taken);
		this.#refused.set(tier, this.refused(tier) + countOf(items.slice(taken)));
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
			refused("hints", "further hints"),
			"",
			"hint"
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
function renderDeletedRoots({ deletedRoots = [] }, allowance) {
	const shown = allowance.take("rows", deletedRoots);
	if (shown.length === 0) return [];
	if (deletedRoots.length === 1) return [alert("WARNING", [`${code(shown.join())} ${deletedText}`])];
	return [alert("WARNING", [`Each of these roots ${deletedText}`, shown.map(code).join(", ")])];
}
function noteItems(report, roots) {
	return roots.flatMap((root) => notesOn$1(root, report.mode === "drift").map((note) => `- ${code(root.name)}: ${prose(note)}`));
}
function renderNotes(items, allowance) {
	const shown = allowance.take("warnings", items);
	return shown.length > 0 ? [details(`Notes (${formatCount(items.length)})`, shown.join("\n"), items.length <= 3)] : [];
}
// src/render/markdown/problems.ts
const DETAIL_SIZE = 3e3;
const NAMED_ROOTS = 60;
function problemsOf(report, roots) {
	const general = (report.errors ?? []).map((summary) => ({
		severity: "error",
		summary
	}));
	const ranked = roots.flatMap(({ name, diagnostics }) => diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)).map((diagnostic, rank) => ({
		name,
		diagnostic,
		rank
	}))).sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank));
	const all = roots.length > 1 ? grouped(ranked) : ranked.map(({ diagnostic }) => diagnostic);
	return {
		errors: [...general, ...all.filter(({ severity }) => severity === "error")],
		warnings: all.filter(({ severity }) => severity === "warning")
	};
}
/** What several roots say alike is one problem. What one root says twice stays two. */
function grouped(found) {
	const groups = /* @__PURE__ */ new Map();
	const repeats = /* @__PURE__ */ new Map();
	for (const { name, diagnostic } of found) {
		const text = JSON.stringify([
			diagnostic.severity,
			diagnostic.summary,
			diagnostic.detail
		]);
		const repeat = repeats.get(text + name) ?? 0;
		repeats.set(text + name, repeat + 1);
		const group = groups.get(text + repeat) ?? {
			...diagnostic,
			roots: []
		};
		group.roots?.push({
			name,
			place: placeOf(diagnostic)
		});
		groups.set(text + repeat, group);
	}
	return [...groups.values()];
}
function renderErrors(errors, allowance) {
	const detailed = allowance.take("error details", errors).length;
	return allowance.take("errors", errors).map((error, i) => {
		return [
			"[!CAUTION]",
			sentence(error),
			...i < detailed ? detailLines(error.detail?.trim() ?? "") : [],
			...rootList(error).flatMap((line) => ["", line])
		].map((line) => line ? `> ${line}` : ">").join("\n");
	});
}
function renderWarnings(warnings, allowance) {
	const items = allowance.take("warnings", warnings).map((warning) => {
		const detail = warning.detail ? [prose(warning.detail, 500)] : [];
		return `- ${[
			sentence(warning),
			...detail,
			...rootList(warning)
		].join("<br>")}`;
	});
	if (items.length === 0) return [];
	return [details(`⚠️ Other warnings (${formatCount(warnings.length)})`, items.join("\n"))];
}
function sentence(problem) {
	const [only, other] = problem.roots ?? [];
	return `${only && !other ? `${code(only.name)}: ` : ""}${prose(problem.summary)}${hasOnePlace(problem) ? placeOf(problem) : ""}`;
}
/** One line for a problem that several roots have, and none for another. */
function rootList(problem) {
	const { roots = [] } = problem;
	if (roots.length < 2) return [];
	const isPlaced = hasOnePlace(problem);
	const named = roots.slice(0, NAMED_ROOTS).map(({ name, place }) => code(name) + (isPlaced ? "" : place));
	const rest = roots.length - named.length;
	const more = rest > 0 ? ` and ${formatCount(rest)} more` : "";
	return [`In ${formatCount(roots.length)} roots: ${named.join(", ")}${more}`];
}
function hasOnePlace({ roots = [] }) {
	return roots.every(({ place }) => place === roots[0]?.place);
}
function placeOf(diagnostic) {
	const parts = [diagnostic.address, locationOf(diagnostic)].flatMap((part) => part ? [code(part)] : []);
	return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}
function detailLines(detail) {
	if (!detail.includes("\n")) return detail ? ["", prose(detail, DETAIL_SIZE)] : [];
	return fence("text", inertLines(clip(detail, DETAIL_SIZE))).split("\n");
}
// src/render/markdown/apply.ts
function renderApply(report, options) {
	const roots = byUrgency(report);
	const nameRoots = roots.length > 1;
	const refused = roots.filter(({ outcome }) => outcome === "refused");
	const { errors, warnings } = problemsOf(report, roots);
	const findings = findingItems(report, refused);
	const rows = roots.map((root) => `| ${cellCode(root.name)} | ${outcomeText(root, cellCode)} |`);
	const progress = progressSections(roots);
	const plans = sectionsOf(refused, listChanges(refused).listed, options.limit / 2);
	const render = (allowance) => {
		const shown = allowance.take("rows", rows);
		const top = [
			`## ${failsJob(report) ? "❌" : "✅"} ${applyHeadline(report)}`,
			...renderErrors(errors, allowance),
			...renderDeletedRoots(report, allowance),
			...shown.length > 0 ? [[
				"| Root | Outcome |",
				"|---|---|",
				...shown
			].join("\n")] : [],
			...renderFindings(report, findings, allowance),
			...refused.flatMap((root) => differences(root, allowance))
		];
		const body = [
			...progress.map((section) => renderSection(section, nameRoots, allowance)),
			...plans.length > 0 ? ["**The plan that was refused**"] : [],
			...plans.map((section) => renderSection(section, nameRoots, allowance)),
			...renderWarnings(warnings, allowance)
		];
		return `${[
			...top,
			...omissions(allowance, options.rest),
			...body,
			...footerOf(report, options.runUrl)
		].join("\n\n")}\n`;
	};
	return fit(render, fitsIn(options));
}
function differences({ name, differences: found }, allowance) {
	const lines = allowance.take("warnings", found ? deltaLines(found, false, code) : []);
	return lines.length > 0 ? [`How the plan of ${code(name)} differs from the reviewed one:`, lines.map((line) => `- ${line}`).join("\n")] : [];
}
function progressSections(roots) {
	return PROGRESS_TITLES.map(([progress, summary]) => ({
		summary,
		weight: progress === "done" ? "create" : progress === "not-started" ? "update" : "danger",
		entries: roots.flatMap((root) => changesThat(progress, root).map((change) => entryOf(root.name, symbolOf(change), () => titleOf(change, progressNote(change)), () => [], 0)))
	})).filter(({ entries }) => entries.length > 0);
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
// src/render/markdown/insights.ts
const DRAWN_HITS = 15;
const DRAWN_BLASTS = 3;
const LISTED_HITS = 30;
/** What a reviewer would work out, in the two places where it goes: above the diff, and below. */
function insightParts(report, roots, folds, limit) {
	const inRoots = (names) => roots.length > 1 ? ` in ${listOf(names, code)}` : "";
	const odd = oddRootSentences(roots, folds, code).map((sentence) => () => `- ${sentence}`);
	const suggestions = shared(roots, (root) => root.suggestions).map(([suggestion, names]) => lazily(() => suggestionText(suggestion, inRoots(names), limit / 8)));
	const reaches = blastsOf(roots);
	const blasts = reaches.map((blast, i) => lazily(() => blastText(blast, inRoots(blast.roots), i < DRAWN_BLASTS)));
	const versions = shared(roots, (root) => root.versions ?? []).map(([version, names]) => () => {
		const where = roots.length > 1 ? ` ${listOf(names, cellCode)} |` : "";
		return `| ${version.kind === "module" ? "Module" : "Provider"} ${cellCode(version.name)} | ${versionText(version, cellCode)} |${where}`;
	});
	const versionsHead = roots.length > 1 ? "| What | Version | Roots |\n|---|---|---|" : "| What | Version |\n|---|---|";
	const section = (allowance, title, items, join, open) => {
		const shown = takeLeading(items, "hints", "further hints", allowance);
		return shown.length > 0 ? [details(`${title} (${formatCount(items.length)})`, join(shown), open)] : [];
	};
	const paragraphs = (shown) => shown.join("\n\n");
	return {
		above: (allowance) => [
			...sinceLastReview(report, allowance),
			...section(allowance, "Where the roots differ", odd, (shown) => shown.join("\n"), odd.length <= 5),
			...section(allowance, "💡 Suggestions", suggestions, paragraphs, suggestions.length <= 3),
			...section(allowance, "Blast radius", blasts, paragraphs, reaches[0]?.hits[0]?.kind === "replace")
		],
		below: (allowance) => section(allowance, "Versions", versions, (shown) => [versionsHead, ...shown].join("\n"), versions.length <= 3)
	};
}
/** Each distinct item once, with the roots that have it. */
function shared(roots, itemsOf) {
	const all = roots.flatMap((root) => itemsOf(root).map((item) => ({
		item,
		name: root.name
	})));
	return groupsOf(all, ({ item }) => JSON.stringify(item)).map((same) => [same[0].item, same.map(({ name }) => name)]);
}
function renderStaleApprovals({ staleApprovals, unrecordedApprovals }) {
	const sentences = [...staleApprovals ? [staleApprovalSentence(staleApprovals, code)] : [], ...unrecordedApprovals ? [unrecordedApprovalSentence(unrecordedApprovals, code)] : []];
	return sentences.length > 0 ? [alert("WARNING", [sentences.join(" ")])] : [];
}
function sinceLastReview({ since, roots }, allowance) {
	if (!since) return [];
	const nameRoots = roots.length > 1 || since.items.some(({ root }) => root !== roots[0]?.name);
	const lines = allowance.take("hints", deltaLines(since, nameRoots, code)).map((line) => `- ${line}`);
	const caveat = roots.some(writesSecret) ? " Sensitive values are not compared." : "";
	const sentence = `${deltaSentence(since, code)}.${caveat}`;
	if (lines.length === 0) return [sentence];
	const list = lines.join("\n");
	return [sentence, lines.length <= 5 ? list : details("What moved", list)];
}
/** Such a value can be another than last time, and no fingerprint would show it. */
function writesSecret({ changes, outputs }) {
	const isSecret = (attribute) => {
		if (attribute.kind === "sensitive") return attribute.what === "value" && !attribute.unknown;
		if (attribute.kind === "text") return attribute.lines.some((line) => line.kind === "add" && line.text.includes("(sensitive)"));
		return "after" in attribute && attribute.after.includes("(sensitive)");
	};
	return [...changes, ...outputs].some(({ kind, attributes }) => kind !== "delete" && attributes.some(isSecret));
}
function suggestionText(suggestion, inRoots, room) {
	const place = locationOf(suggestion);
	const about = `${place ? code(place) : ""}${inRoots}`.trim();
	const text = `${prose(suggestion.message)}${about && ` (${about})`}`;
	const { hcl } = suggestion;
	if (!hcl) return text;
	return hcl.length > room ? `${text} The blocks are too long to show here: the job's log and the report have them.` : `${text}\n\n${fence("hcl", inertLines(hcl.trimEnd()))}`;
}
function blastText(blast, inRoots, mayDraw) {
	const { cause, hits } = blast;
	const lines = hits.slice(0, LISTED_HITS).map((hit) => `- ${symbolText(hit)} ${hitText(hit, code)}`);
	if (hits.length > LISTED_HITS) lines.push(`- … and ${formatCount(hits.length - LISTED_HITS)} more`);
	const isChain = hits.some(({ through }) => through !== cause.block);
	const drawn = mayDraw && isChain && hits.length <= DRAWN_HITS;
	return [
		`${blastSentence(blast, code)}${inRoots}:`,
		lines.join("\n"),
		...drawn ? [fence("mermaid", graphOf(blast))] : []
	].join("\n\n");
}
function symbolText({ kind }) {
	return kind === "replace" ? "`-/+`" : "`~`";
}
function graphOf({ cause, hits }) {
	const nodes = [cause, ...hits];
	const labelOf = (hit) => mermaidLabel(`${hit.kind} ${hitText(hit, (address) => clip(visible(address), 80))}`);
	return [
		"flowchart LR",
		...nodes.map((hit, i) => `  n${i}${hit.kind === "replace" ? `[${labelOf(hit)}]` : `(${labelOf(hit)})`}`),
		...hits.map((hit, i) => `  n${Math.max(0, nodes.findIndex(({ block }) => block === hit.through))} --> n${i + 1}`)
	];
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
		const found = isIncomplete(root) ? 0 : countKind([root], kind);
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
	if (report.mode === "apply") return renderApply(report, options);
	const roots = byUrgency(report);
	const table = tableOf(roots);
	const { errors, warnings } = problemsOf(report, roots);
	const { listed, folds } = listChanges(roots);
	const sections = sectionsOf(roots, listed, options.limit / 2);
	const insights = insightParts(report, roots, folds, options.limit);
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
			...renderStaleApprovals(report),
			...renderTable(table, allowance),
			...renderFindings(report, findings, allowance),
			...driftNote(roots),
			...insights.above(allowance)
		];
		const body = [
			...sections.map((section) => renderSection(section, nameRoots, allowance)),
			...insights.below(allowance),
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
// src/render/text-insights.ts
function insightBlocks(root, paint) {
	const label = (text) => paint(["bold", "cyan"], `${text}:`);
	const blasts = blastsOf([root]).map((blast) => [`${label("Blast radius")} ${blastSentence(blast, visible)}`, ...blast.hits.map((hit) => `  │ ${hit.kind.padEnd(7)} ${hitText(hit, visible)}`)]);
	const versions = (root.versions ?? []).map((version) => `  │ ${version.kind} ${visible(version.name)}: ${versionText(version, visible)}`);
	const suggestions = root.suggestions.map((suggestion) => {
		const place = locationOf(suggestion);
		return [`${label("Suggestion")} ${visible(suggestion.message)}${place ? `  ${paint("dim", visible(place))}` : ""}`, ...suggestion.hcl ? ["", ...inertLines(suggestion.hcl.trimEnd()).map((line) => `  ${line}`.trimEnd())] : []];
	});
	const listed = versions.length > 0 ? [[label("Versions"), ...versions]] : [];
	return [
		...blasts,
		...listed,
		...suggestions
	].map((lines) => lines.join("\n"));
}
/** What only shows when the roots are seen side by side. */
function overviewBlocks({ roots }, paint) {
	const sentences = roots.length > 1 ? oddRootSentences(roots, listChanges(roots).folds, String) : [];
	return sentences.length > 0 ? [[paint(["bold", "cyan"], "Across the roots:"), ...sentences.flatMap(gutter)].join("\n")] : [];
}
// src/render/text.ts
/** The report for a terminal or a log. Denials and the verdict come last, where the eye lands. */
function renderText(report, colour) {
	const paint = (style, text) => colour ? styleText(style, text, { validateStream: false }) : text;
	const verdictStyle = report.verdict !== "pass" ? "red" : exitCodeOf(report) === 0 ? "green" : "yellow";
	return `${[
		...byUrgency(report).flatMap((root) => rootBlocks(root, report.mode === "drift", paint)),
		...report.mode ? [] : overviewBlocks(report, paint),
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
	const about = [isDrift ? causeCounts([root]) || driftState(root) : stateOf(root), ...engineNames([root])].join(" · ");
	return [
		`${paint(["bold", "underline"], `Root ${visible(root.name)}`)}  ${paint("dim", about)}`,
		...root.diagnostics.map((diagnostic) => diagnosticBlock(diagnostic, paint)),
		...notesOn$1(root, isDrift).map((note) => `${paint(["bold", "cyan"], "Note:")} ${visible(note)}`),
		...isDrift ? driftBlocks(root, paint) : planBlocks(root, paint),
		...root.findings.toReversed().map((finding) => findingBlock(finding, paint))
	];
}
function stateOf(root) {
	if (root.outcome) return outcomeText(root, visible);
	if (root.status === "changed") return effects([root]) || "changed";
	return isIncomplete(root) && root.changes.length > 0 ? "failed, the changes below may be incomplete" : root.status;
}
function planBlocks(root, paint) {
	if (!root.outcome) return [...changeBlocks(root, paint), ...insightBlocks(root, paint)];
	if (root.outcome !== "refused") return PROGRESS_TITLES.toReversed().flatMap(([progress, title]) => {
		const entries = changesThat(progress, root).map((change) => entryBlock(symbolOf(change), titleOf(change, progressNote(change)), [], paint));
		return countedBlock(title, entries.length, entries, paint);
	});
	const lines = root.differences ? deltaLines(root.differences, false, String).flatMap(gutter) : [];
	const heading = paint("bold", "How it differs from the reviewed plan");
	return [...changeBlocks(root, paint), ...lines.length > 0 ? [[heading, ...lines].join("\n")] : []];
}
function countedBlock(title, count, lines, paint) {
	return count > 0 ? [[paint("bold", `${title} (${formatCount(count)})`), ...lines].join("\n")] : [];
}
function changeBlocks(root, paint) {
	const { listed } = listChanges([root]);
	const resources = CATEGORIES.flatMap(({ kind, title }) => {
		const entries = listed.filter((item) => item.kind === kind).map((item) => entryBlock(item.symbol, item.title(), [...item.keys(1e400), ...item.lines()], paint));
		return countedBlock(title, ofKind(root, kind).length, entries, paint);
	});
	const outputs = root.outputs.flatMap(outputLines).map((line) => diffLine("  ", line, paint));
	return [...resources, ...countedBlock("Outputs", root.outputs.length, outputs, paint)];
}
function diagnosticBlock(diagnostic, paint) {
	const label = diagnostic.severity === "error" ? paint(["bold", "red"], "Error:") : paint(["bold", "yellow"], "Warning:");
	const place = [locationOf(diagnostic), diagnostic.address].filter(Boolean).join(", ");
	const rest = [place && `at ${place}`, diagnostic.detail].flatMap((text) => text ? gutter(text) : []);
	return [`${label} ${visible(diagnostic.summary)}`, ...rest].join("\n");
}
export { problemsOf as a, fit as c, causeCounts as d, hasTouched as f, renderDriftIssue as i, headline as l, waiverNote as m, renderSarif as n, renderErrors as o, lacksAddress as p, renderMarkdown as r, COMMENT_LIMIT as s, renderText as t, CAUSES as u };
