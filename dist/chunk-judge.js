import { posix } from "node:path";
import { t as addTo } from "./chunk-group.js";
import { n as digest, r as planFingerprint, t as changeFingerprint } from "./chunk-fingerprint.js";
import { a as levelOf, n as namesOfRoot, r as waiverFor } from "./chunk-waivers.js";
// src/policy/judge.ts
const ID_LENGTH = 12;
/** Applies severities and waivers to what the rules found. Denials come first. */
function judge(found, root, settings, today) {
	const { policy } = settings.config;
	const names = namesOfRoot(root, (dir) => posix.relative(settings.home, dir) || ".");
	const subjectOf = subjects(root);
	return found.flatMap((finding) => {
		const level = levelOf(finding.rule, finding.severity, policy);
		if (level === "off") return [];
		return [{
			id: digest([
				root.name,
				finding.rule,
				finding.address,
				finding.message,
				subjectOf(finding)
			]).slice(0, ID_LENGTH),
			...finding,
			severity: finding.undecided ? "warn" : level,
			...waiverFor(finding, names, policy.waivers, today)
		}];
	}).sort((a, b) => compare(a.severity, b.severity) || compare(a.rule, b.rule) || compare(a.address ?? "", b.address ?? "") || compare(a.message, b.message));
}
/** What a finding is about: its resource's change, or else the whole plan. */
function subjects(root) {
	const changes = /* @__PURE__ */ new Map();
	for (const change of root.changes) addTo(changes, change.address, change);
	let plan;
	return ({ address }) => {
		const own = address === void 0 ? void 0 : changes.get(address);
		if (own) return own.map(changeFingerprint).join();
		plan ??= root.fingerprint ?? planFingerprint(root);
		return plan;
	};
}
function compare(a, b) {
	return a < b ? -1 : Number(a > b);
}
export { judge as t };
