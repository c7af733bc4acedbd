import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { t as UserError } from "./chunk-errors.js";
import { t as didYouMean } from "./chunk-nearest.js";
import { t as assetPath } from "./chunk-assets.js";
import { t as require_picomatch } from "./chunk-picomatch.js";
import { r as removeScratch, t as createScratch } from "./chunk-scratch.js";
import { n as inBase } from "./chunk-setting.js";
import { dirname, join, posix } from "node:path";
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
// src/report/address.ts
var import_picomatch = /* @__PURE__ */ __toESM(require_picomatch(), 1);
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** The names in an address, without instance keys, which can hold dots. */
function namesOf(address) {
	return address.replace(INSTANCE_KEY, "").split(".");
}
/**
* Only `*` is special in a pattern, since brackets and quotes are part of addresses. As with
* `-target`, a resource covers its instances and a module all that it holds.
*/
function matchesAddress(pattern, address) {
	return [address, address.replace(INSTANCE_KEY, "")].some((form) => [
		pattern,
		`${pattern}[*`,
		`${pattern}.*`
	].some((variant) => matchesWildcard(variant, form)));
}
function matchesWildcard(pattern, text) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return pattern === text;
	if (!text.startsWith(first)) return false;
	let at = first.length;
	for (const part of rest) {
		at = text.indexOf(part, at);
		if (at === -1) return false;
		at += part.length;
	}
	return text.length - last.length >= at && text.endsWith(last);
}
const STEP = `[\\p{L}\\d_-]+(?:${INSTANCE_KEY.source})?`;
const DOTTED = new RegExp(`${STEP}(?:\\.${STEP})*`, "gu");
/** The first of `addresses` that a sentence names, alone or with an attribute after it. */
function addressIn(text, addresses) {
	for (const [candidate] of text.matchAll(DOTTED)) {
		let prefix = "";
		for (const [step] of candidate.matchAll(new RegExp(STEP, "gu"))) {
			prefix += prefix === "" ? step : `.${step}`;
			if (addresses.has(prefix)) return prefix;
		}
	}
}
// src/policy/sources.ts
/** Puts a gate's files on disk, where `opa` can read them. */
async function writeSources(gate, scratch) {
	const place = async ({ path, files }, folder) => {
		const copy = join(scratch, folder, files.has(path) ? posix.basename(path) : "");
		for (const [file, content] of files) {
			const target = join(copy, posix.relative(path, file));
			await mkdir(dirname(target), { recursive: true });
			await writeFile(target, content);
		}
		return {
			path: copy,
			shown: path
		};
	};
	return {
		policies: await Promise.all(gate.policies.map((path, i) => place(path, `policy-${i}`))),
		data: await Promise.all(gate.data.map((path, i) => place(path, `data-${i}`))),
		timeoutMs: timeoutOf(gate)
	};
}
async function withSources(gate, context, use) {
	const scratch = await createScratch(context.env);
	try {
		return await use(await writeSources(gate, scratch));
	} finally {
		await removeScratch(scratch);
	}
}
function timeoutOf({ settings }) {
	return settings.config.policy["timeout-seconds"] * 1e3;
}
/** A gate's own policies, compiled, if it has any. */
async function openUserPolicies(gate, context) {
	if (gate.policies.length === 0) return void 0;
	const { loadUserPolicies } = await import("./chunk-user.js");
	const scratch = await createScratch(context.env);
	try {
		const policies = await loadUserPolicies(await writeSources(gate, scratch), context);
		return {
			rules: policies.rules,
			evaluate: (subject) => policies.evaluate(subject),
			close: () => policies.close().finally(() => removeScratch(scratch))
		};
	} catch (error) {
		await removeScratch(scratch);
		throw error;
	}
}
// src/policy/severity.ts
/** A rule's own entry wins over a pattern, and a later pattern over an earlier one. */
function levelOf(rule, usual, { rules }) {
	if (Object.hasOwn(rules, rule)) return rules[rule] ?? usual;
	return Object.entries(rules).findLast(([pattern]) => matchesWildcard(pattern, rule))?.[1] ?? usual;
}
/**
* Refuses a misspelt built-in rule. A user's rule that is absent only gives a warning, since one
* config can serve runs with different policies.
*/
function checkRuleNames({ config, placeOf }, known) {
	return [...Object.keys(config.policy.rules).map((rule) => [rule, ["rules", rule]]), ...config.policy.waivers.map(({ rule }, i) => [rule, [
		"waivers",
		i,
		"rule"
	]])].filter(([pattern]) => !known.some((rule) => matchesWildcard(pattern, rule))).map(([rule, path]) => {
		const message = `${placeOf(["policy", ...path])}: there is no rule "${rule}". ${didYouMean(rule, known)}`;
		if (!rule.includes(".")) throw new UserError(message);
		return message;
	});
}
// src/policy/waivers.ts
function isExpired({ expires }, today) {
	return expires !== void 0 && expires < today;
}
/** `names` are what a waiver's `root` is matched against. A waiver holds through its last day. */
function waiverFor(finding, names, waivers, today) {
	const matching = waivers.filter(({ rule, address, root }) => matchesWildcard(rule, finding.rule) && (address === void 0 || address === "*" || matchesAddress(address, finding.address ?? "")) && (root === void 0 || names.some((name) => matchesRoot(root, name))));
	const live = matching.find((waiver) => !isExpired(waiver, today));
	if (live) return { waived: {
		reason: live.reason,
		...live.expires && { expires: live.expires }
	} };
	const [expired] = matching;
	return expired?.expires ? { expiredWaiver: {
		reason: expired.reason,
		expires: expired.expires
	} } : {};
}
function matchesRoot(pattern, name) {
	return pattern === name || pattern === "**" || import_picomatch.default.isMatch(name, pattern.replace(/(?<=.)\/+$/, ""), { dot: true });
}
/** A root goes by its folder, with or without its workspace, and by the name that reports give it. */
function namesOfRoot({ name, dir, workspace }, fromHome) {
	const folder = fromHome(dir);
	return [
		name,
		folder,
		...workspace ? [`${folder}:${workspace}`] : []
	];
}
// src/policy/pack/rules.ts
function builtinRules() {
	return JSON.parse(readFileSync(assetPath("pack.json"), "utf8")).map(({ name, severity, description }) => ({
		rule: name,
		severity,
		description,
		builtin: true
	}));
}
// src/commands/judges.ts
async function withJudges({ gates, base, code, context }, options, use) {
	const builtin = !options["no-builtin"];
	const opened = [];
	const open = async (gate, shared) => {
		const user = shared ? shared.user : await openUserPolicies(gate, context);
		if (user && !shared) opened.push(user);
		const all = [...builtinRules(), ...user?.rules ?? []];
		for (const warning of checkRuleNames(gate.settings, all.map(({ rule }) => rule))) context.log.warn(warning);
		return {
			gate,
			user,
			rules: all.flatMap((info) => {
				const severity = levelOf(info.rule, info.severity, gate.settings.config.policy);
				return severity === "off" || info.builtin && !builtin ? [] : [{
					...info,
					severity
				}];
			})
		};
	};
	try {
		const judges = {
			inForce: await inBase(base, () => open(gates.gate)),
			proposalError: gates.proposed?.error,
			builtin,
			code: {
				...code,
				tracked: base?.tracked ?? (builtin ? await (await import("./chunk-git.js")).trackedFiles(context.top) : void 0)
			},
			today: (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)
		};
		try {
			const { gate, sameSources } = gates.proposed ?? {};
			if (gate) judges.proposed = await open(gate, sameSources ? judges.inForce : void 0);
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			judges.proposalError = error.message;
		}
		return await use(judges);
	} finally {
		await Promise.all(opened.map((policies) => policies.close()));
	}
}
export { waiverFor as a, withSources as c, namesOf as d, namesOfRoot as i, addressIn as l, builtinRules as n, levelOf as o, isExpired as r, timeoutOf as s, withJudges as t, matchesAddress as u };
