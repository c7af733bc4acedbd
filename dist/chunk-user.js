import { t as UserError } from "./chunk-errors.js";
import { t as loadData } from "./chunk-data.js";
import { r as findPolicies } from "./chunk-sources2.js";
// src/policy/user.ts
/** Throws a `UserError` for whatever would keep a policy from running. */
async function loadUserPolicies(sources, context) {
	const { rego, bundles } = await findPolicies(sources.policies);
	const settings = {
		data: await loadData(sources.data),
		timeoutMs: sources.timeoutMs
	};
	const parts = [];
	for (const bundle of bundles) {
		const { loadBundle } = await import("./chunk-bundle.js");
		parts.push(await loadBundle(bundle, settings, context.signal));
	}
	if (rego.length > 0) {
		const { loadRego } = await import("./chunk-load.js");
		parts.push(await loadRego(rego, settings, context));
	}
	return combine(parts);
}
async function testPolicies(sources, context) {
	const { rego } = await findPolicies(sources.policies);
	const settings = {
		data: await loadData(sources.data),
		timeoutMs: sources.timeoutMs
	};
	const { runTests } = await import("./chunk-test.js");
	const results = rego.length > 0 ? await runTests(rego, settings, context) : [];
	if (results.length > 0) return { results };
	const paths = sources.policies.map(({ shown }) => shown).join(", ") || "the policies";
	throw new UserError(`There are no tests in ${paths}. A test is a Rego rule named test_NAME.`);
}
function combine(parts) {
	return {
		rules: parts.flatMap(({ rules }) => rules),
		async evaluate(subject) {
			const running = parts.map((part) => part.evaluate(subject));
			await Promise.allSettled(running);
			const evaluations = await Promise.all(running);
			return {
				findings: evaluations.flatMap(({ findings }) => findings),
				diagnostics: evaluations.flatMap(({ diagnostics }) => diagnostics)
			};
		},
		async close() {
			await Promise.all(parts.map((part) => part.close()));
		}
	};
}
export { loadUserPolicies, testPolicies };
