import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { t as UserError } from "./chunk-errors.js";
import { a as matchesWildcard, i as matchesAddress } from "./chunk-address.js";
import { t as didYouMean } from "./chunk-nearest.js";
import { t as require_picomatch } from "./chunk-picomatch.js";
// src/policy/severity.ts
const SCANNER_RULE = /^(?:tflint|trivy|checkov)\./;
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
	]])].filter(([pattern]) => !SCANNER_RULE.test(pattern)).filter(([pattern]) => !known.some((rule) => matchesWildcard(pattern, rule))).map(([rule, path]) => {
		const message = `${placeOf(["policy", ...path])}: there is no rule "${rule}". ${didYouMean(rule, known)}`;
		if (!rule.includes(".")) throw new UserError(message);
		return message;
	});
}
// src/policy/waivers.ts
var import_picomatch = /* @__PURE__ */ __toESM(require_picomatch(), 1);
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
export { levelOf as a, checkRuleNames as i, namesOfRoot as n, waiverFor as r, isExpired as t };
