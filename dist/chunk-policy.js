import { t as UserError } from "./chunk-errors.js";
import { i as withSources, t as withJudges } from "./chunk-judges.js";
import { t as isExpired } from "./chunk-waivers.js";
import { n as renderTestResults, t as renderRuleList } from "./chunk-rules.js";
import { r as formatAmong } from "./chunk-options.js";
import { n as contextOf } from "./chunk-context.js";
import { i as readGates, n as readSetting } from "./chunk-setting.js";
// src/commands/policy.ts
async function listRules(options, job) {
	const format = formatAmong(options, [
		"text",
		"markdown",
		"json"
	]);
	const setting = await readSetting(options, job);
	const { settings, gate } = setting.gates;
	return withJudges({
		...setting,
		gates: {
			settings,
			gate
		}
	}, options, async ({ inForce, today }) => {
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
	const format = formatAmong(options, [
		"text",
		"markdown",
		"json"
	]);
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
export { listRules, testRules };
