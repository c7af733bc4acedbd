import { h as tuple, m as string, r as array, s as literal, u as object } from "./chunk-schemas.js";
import { n as digest, r as planFingerprint, t as changeFingerprint } from "./chunk-fingerprint.js";
import { a as changeKind } from "./chunk-publish.js";
import { n as buildReport, r as buildRoot, s as hasError, t as blocks } from "./chunk-build.js";
import { createHash } from "node:crypto";
import { n as groupBy } from "./chunk-group.js";
import { C as scrubAddress, b as learnSecrets, r as forEachPlan, t as freshPlan, v as describePlan } from "./chunk-sources.js";
import { s as Secrets, t as explain } from "./chunk-failure.js";
import { r as withoutRepeats } from "./chunk-diagnostics.js";
import { o as readText } from "./chunk-files.js";
import { s as parseExact } from "./chunk-json.js";
import { t as withJudges } from "./chunk-judges.js";
import { t as reviewRoot } from "./chunk-review-root.js";
// src/insight/outline.ts
const MARK_LENGTH = 6;
const PLAN_MARK_LENGTH = 12;
const LISTED = 30;
const DANGER = ["delete", "replace"];
const outlineSchema = array(object({
	name: string(),
	/** The start of its fingerprint. */
	plan: string(),
	provisional: literal(true).optional(),
	/** Address, kind and the start of the change's own fingerprint. Absent when there was no room. */
	changes: array(tuple([
		string(),
		changeKind,
		string()
	])).optional()
}));
function outlineOf(roots) {
	return roots.filter(({ status }) => status === "changed").map(({ name, fingerprint = "", provisional, changes, outputs }) => ({
		name,
		provisional,
		plan: fingerprint.slice(0, PLAN_MARK_LENGTH),
		changes: [...changes.map((change) => {
			return [
				change.deposed ? `${change.address} (deposed ${change.deposed})` : change.address,
				change.kind,
				changeFingerprint(change).slice(0, MARK_LENGTH)
			];
		}), ...outputs.map((output) => [
			`output.${output.name}`,
			output.kind,
			digest(output).slice(0, MARK_LENGTH)
		])]
	}));
}
/** One mark for the plans of all roots. */
function markOf(outline) {
	return digest(outline.map(({ name, plan }) => `${plan} ${name}`).sort()).slice(0, PLAN_MARK_LENGTH);
}
function compareOutlines(before, after) {
	const byName = (outline) => new Map(outline.map((root) => [root.name, root]));
	const [old, now] = [byName(before), byName(after)];
	const roots = [];
	const items = [.../* @__PURE__ */ new Set([...now.keys(), ...old.keys()])].flatMap((name) => {
		const [was, is] = [old.get(name), now.get(name)];
		if (was?.plan === is?.plan) return [];
		const moved = [was, is].every((root) => !root || root.changes) ? movesOf(name, was?.changes ?? [], is?.changes ?? []) : [];
		if (moved.length === 0) roots.push(name);
		return moved;
	});
	const counts = {
		entered: 0,
		changed: 0,
		left: 0
	};
	for (const { move } of items) counts[move]++;
	const isCalm = ({ move, kind }) => Number(move === "left" || !DANGER.includes(kind));
	return {
		counts,
		items: items.sort((a, b) => isCalm(a) - isCalm(b)).slice(0, LISTED),
		roots
	};
}
function movesOf(root, before, after) {
	const old = new Map(before.map((line) => [line[0], line]));
	const items = after.flatMap(([address, kind, mark]) => {
		const [, was, oldMark] = old.get(address) ?? [];
		old.delete(address);
		if (was === void 0) return [{
			move: "entered",
			root,
			address,
			kind
		}];
		if (oldMark === mark) return [];
		return [{
			move: "changed",
			root,
			address,
			kind,
			...was !== kind && { was }
		}];
	});
	const left = [...old.values()].map(([address, kind]) => ({
		move: "left",
		root,
		address,
		kind
	}));
	return [...items, ...left];
}
// src/apply/seal.ts
const TOKEN_BYTES = 15;
const TOKEN = /.{20}/g;
function sealOf(roots) {
	return roots.filter(isReviewed).map(tokenOf).sort().join("");
}
function isSealed(root, seal) {
	return isReviewed(root) && (seal.match(TOKEN)?.includes(tokenOf(root)) ?? false);
}
function sealDigest(seal, pull, commit, key) {
	return digest([
		seal,
		pull,
		commit,
		key
	]);
}
/** A plan on mock outputs is not the plan that would be applied. */
function isReviewed({ status, provisional, fingerprint }) {
	return status === "changed" && !provisional && fingerprint !== void 0;
}
function tokenOf({ name, fingerprint, workspace = "default" }) {
	const parts = [
		name,
		fingerprint,
		...workspace === "default" ? [] : [workspace]
	];
	return createHash("sha256").update(JSON.stringify(parts)).digest().subarray(0, TOKEN_BYTES).toString("base64url");
}
// src/apply/decide.ts
const FRESH_REVIEW = "Nothing was applied to this root. To go on, open a pull request that touches it, have its plan approved, and merge that.";
/**
* The root as it is to be reported when it must be left alone, or undefined to apply it.
* `bareFingerprint` is the plan's in a job that has none of this one's environment secrets.
*/
function withheld(root, reviewed, failOn, bareFingerprint) {
	if (root.status === "failed" || root.status === "skipped") return {
		...root,
		outcome: "not-started"
	};
	if (root.status === "unchanged") return {
		...root,
		findings: [],
		outcome: "nothing-to-do"
	};
	if (root.provisional) return refused(root, "This plan rests on mock outputs", "Nothing was applied to this root. Apply its dependencies first, then have it reviewed again.");
	if (reviewed.superseded?.has(root.name)) return refused(root, "A later commit has changed this root", "Nothing was applied to it, since that would undo the later change. Use the later commit's run.");
	if (!(isSealed(root, reviewed.seal) || isSealed({
		...root,
		fingerprint: bareFingerprint()
	}, reviewed.seal))) return unreviewed(root, reviewed);
	return failOn !== "error" && blocks([root], failOn) ? {
		...root,
		outcome: "refused"
	} : void 0;
}
function unreviewed(root, { outline }) {
	const before = outline?.filter(({ name }) => name === root.name);
	if (before?.some(({ provisional }) => provisional)) return refused(root, "The review of this root rested on mock outputs, so it does not count", FRESH_REVIEW);
	if (before?.some(({ plan }) => plan && root.fingerprint?.startsWith(plan))) return refused(root, `The review was of another workspace than \`${root.workspace ?? "default"}\``, "Nothing was applied to this root. Give the review and the apply the same TF_WORKSPACE.");
	const { counts, items } = compareOutlines(before ?? [], outlineOf([root]));
	return {
		...refused(root, before?.length === 0 ? "The review showed no change to this root, and now it has some" : "The plan is not the one that was reviewed", FRESH_REVIEW),
		...before && items.length > 0 && { differences: {
			counts,
			items
		} }
	};
}
function refused(root, summary, detail) {
	const diagnostics = [{
		severity: "error",
		summary,
		detail
	}, ...root.diagnostics];
	return {
		...root,
		status: "failed",
		outcome: "refused",
		diagnostics
	};
}
// src/apply/order.ts
/**
* Puts each root after those whose outputs it reads, directly or through roots that are not among
* `roots`. Of roots that read each other's, the first by name goes last.
*/
function inDependencyOrder(roots, dependsOn) {
	const byDir = groupBy(roots, ({ dir }) => dir);
	const ordered = [];
	const awaited = /* @__PURE__ */ new Map();
	/** The roots that a reader of `dir` waits for. */
	function visit(dir) {
		const known = awaited.get(dir);
		if (known) return known;
		awaited.set(dir, []);
		const after = [...new Set((dependsOn.get(dir) ?? []).flatMap(visit))];
		const own = byDir.get(dir) ?? [];
		ordered.push(...own.map((root) => ({
			root,
			after
		})));
		const names = own.length > 0 ? own.map(({ name }) => name) : after;
		awaited.set(dir, names);
		return names;
	}
	for (const dir of byDir.keys()) visit(dir);
	return ordered;
}
// src/apply/progress.ts
/** Says how far each change came in an apply that did not succeed. */
function withProgress(changes, steps) {
	const open = groupBy(steps, ({ address, action }) => `${action} ${address}`);
	return changes.map((change) => {
		const own = actionsOf(change).map((action) => open.get(`${action} ${change.address}`)?.shift());
		return {
			...change,
			progress: progressOf(own)
		};
	});
}
function actionsOf({ kind }) {
	if (kind === "replace") return ["delete", "create"];
	return kind === "move" || kind === "import" || kind === "forget" ? [] : [kind];
}
function progressOf(steps) {
	if (steps.length === 0) return "unknown";
	if (steps.every((step) => step?.end === "done")) return "done";
	if (steps.some((step) => step?.end === "done")) return "half";
	if (steps.some((step) => step?.end === "failed")) return "failed";
	return steps.some(Boolean) ? "unknown" : "not-started";
}
// src/commands/apply-root.ts
const CAVEATS = {
	untouched: [],
	unsaved: [{
		severity: "error",
		summary: "The new state was not saved, so the backend does not know what this run changed",
		detail: "Do not apply this root again yet: it would create things twice. Push the `errored.tfstate` that the engine left with `state push`. If that file is gone, import what was created."
	}],
	abrupt: [{
		severity: "error",
		summary: "The apply broke off, so the state may lack its changes and may still be locked",
		detail: "Compare the state with what exists and import what is missing. Release a lock that is left with `force-unlock`. If the engine was killed, the usual cause is too little memory."
	}]
};
/** Never throws once the apply has begun: whatever happens then, the report must say so. */
async function applyRoot(root, planned, { signal }) {
	if (!planned.apply) throw new Error(`${root.name} was not planned for an apply`);
	if (signal.aborted) return {
		...root,
		outcome: "not-started"
	};
	const { secrets } = planned;
	let applied;
	try {
		applied = await planned.apply(signal);
	} catch (error) {
		if (signal.aborted && error === signal.reason) return {
			...root,
			outcome: "not-started"
		};
		applied = {
			steps: [],
			diagnostics: [{
				severity: "error",
				summary: explain(error, secrets)
			}],
			ending: "abrupt"
		};
	}
	const changes = accountOf(root.changes, applied, secrets);
	const { status, diagnostics } = planned.withDiagnostics(root, [...applied.ending ? CAVEATS[applied.ending] : [], ...await safeDiagnostics(applied, secrets)]);
	return {
		...root,
		status,
		outcome: status === "failed" ? "failed" : "applied",
		changes,
		diagnostics: withoutRepeats(diagnostics)
	};
}
function accountOf(changes, { steps, diagnostics, ending }, secrets) {
	const all = (progress) => changes.map((change) => ({
		...change,
		progress
	}));
	if (!hasError(diagnostics)) return all("done");
	if (ending === "untouched") return all("not-started");
	if (ending === "abrupt" && steps.length === 0) return all("unknown");
	return withProgress(changes, steps.map((step) => ({
		...step,
		address: scrubAddress(step.address, secrets)
	})));
}
/** An error can quote a secret that the apply has just made, which only the new state marks. */
async function safeDiagnostics({ diagnostics, steps, stateJson }, secrets) {
	if (steps.length === 0 || stateJson && await learnState(stateJson, secrets)) return diagnostics;
	return diagnostics.map((diagnostic) => ({
		...diagnostic,
		summary: diagnostic.summary.replace(/ ?[:("].*/s, ""),
		detail: "The rest is left out: it could hold a new secret, and the state that would tell could not be read."
	}));
}
async function learnState(file, secrets) {
	try {
		const state = parseExact(await readText(file));
		learnSecrets({
			format_version: "1.0",
			prior_state: state
		}, secrets);
		return true;
	} catch {
		return false;
	}
}
// src/commands/apply.ts
/** Plans each root again, and applies those whose plan is the reviewed one. */
async function apply({ chosen, deleted, dependsOn }, mandate, options, given) {
	const context = {
		...given.context,
		applying: true
	};
	const setting = {
		...given,
		context,
		gates: {
			...given.gates,
			proposed: void 0
		}
	};
	const failOn = options["fail-on"];
	const sources = inDependencyOrder(chosen, dependsOn).map(({ root, after }) => ({
		...freshPlan(root, options),
		after,
		instead: (earlier) => stopped(root, earlier, context.signal)
	}));
	const roots = (await withJudges(setting, options, (judges) => forEachPlan(sources, options, setting, async (planned) => {
		const root = {
			...await mandate.override((await reviewRoot(planned, [], judges, context)).root),
			suggestions: [],
			versions: void 0
		};
		return { root: withheld(root, mandate, failOn, () => bareFingerprint(planned)) ?? await applyRoot(root, planned, context) };
	}))).map(({ root }) => ({
		outcome: "not-started",
		...root
	}));
	const isCut = context.signal.aborted && !roots.every(isSettled);
	return buildReport(roots, {
		mode: "apply",
		failOn,
		deletedRoots: deleted,
		errors: isCut ? ["The apply was cancelled."] : []
	});
}
/** It covers values that this job must hide, so it is compared and never reported. */
function bareFingerprint({ plan }) {
	const invoked = plan?.action_invocations?.map(({ address = "" }) => address);
	return plan && planFingerprint(describePlan(plan, new Secrets()), invoked);
}
function isSettled({ outcome }) {
	return outcome === "applied" || outcome === "nothing-to-do";
}
function stopped(identity, earlier, signal) {
	const unsettled = earlier.filter((root) => !isSettled(root) && !root.stack);
	if (unsettled.length === 0 && !signal.aborted) return void 0;
	const waitsFor = unsettled.map(({ name }) => name);
	return {
		...buildRoot(identity, {}),
		status: "skipped",
		...waitsFor.length > 0 && { waitsFor }
	};
}
export { markOf as a, compareOutlines as i, sealDigest as n, outlineOf as o, sealOf as r, outlineSchema as s, apply as t };
