import { n as buildReport } from "./chunk-build.js";
import { t as withJudges } from "./chunk-judges.js";
import { t as reviewRoot } from "./chunk-review-root.js";
import { n as workloadOf, r as forEachPlan } from "./chunk-sources.js";
import { n as readSetting } from "./chunk-setting.js";
// src/commands/review.ts
async function review(options, job) {
	const setting = await readSetting(options, job);
	const { gates, context } = setting;
	const workload = await workloadOf(options, setting, { test: options.test });
	const { sources, ...about } = workload;
	return withJudges(setting, options, async (judges) => {
		const scans = options.scan.length > 0 ? await (await import("./chunk-scans.js")).readScans(options, workload, setting, judges.today) : void 0;
		const reviewed = await forEachPlan(sources, options, setting, (planned) => reviewRoot(planned, scans?.byRoot.get(planned.source) ?? [], judges, context));
		for (const warning of scans?.warnings ?? []) {
			const summary = context.secrets.scrubKnown(warning);
			if (reviewed[0]) reviewed[0].root.diagnostics.push({
				severity: "warning",
				summary
			});
			else context.log.warn(summary);
		}
		return buildReport(reviewed.map(({ root }) => root), {
			...about,
			errors: scans?.errors.map((error) => context.secrets.scrubKnown(error)),
			failOn: options["fail-on"],
			selfOverride: gates.gate.settings.config.policy["allow-self-override"],
			gateChange: gates.proposed && gateChangeOf(gates.proposed.files, reviewed, judges, context)
		});
	});
}
function gateChangeOf(files, reviewed, judges, { secrets }) {
	const error = judges.proposalError ?? reviewed.find(({ proposalError }) => proposalError)?.proposalError;
	return {
		files,
		effects: reviewed.flatMap((result) => result.effects ?? []).map((effect) => ({
			...effect,
			message: secrets.scrubKnown(effect.message)
		})),
		...error && { error: secrets.scrub(error) }
	};
}
export { review as t };
