import { _ as realityAsPlan, c as locate, g as describeRefresh, i as findingsOf, n as workloadOf, o as packEvaluation, r as forEachPlan, s as subjectOf, y as isRefreshOnly } from "./chunk-sources.js";
import { i as isDecided, r as classify } from "./chunk-failure.js";
import { i as matchesAddress } from "./chunk-address.js";
import { u as printPath } from "./chunk-fingerprint.js";
import { t as UserError } from "./chunk-errors.js";
import { r as timeoutOf, t as withJudges } from "./chunk-judges.js";
import { n as buildReport } from "./chunk-build.js";
import { n as readSetting } from "./chunk-setting.js";
// src/drift/ignore.ts
/** Takes out the drift that `rules` name. `ignored` counts the resources that lose some or all. */
function ignoreDrift(drift, { changes }, rules) {
	const planned = new Map(changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
	let ignored = 0;
	return {
		drift: drift.flatMap((entry) => {
			const matching = rules.filter(({ address }) => matchesAddress(address, entry.address));
			if (matching.length === 0) return [entry];
			const change = planned.get(entry.address);
			const differing = change?.kind === "update" || change?.kind === "replace" ? change.attributes.filter(isDecided) : [];
			const patterns = matching.flatMap(({ attributes }) => attributes);
			const counts = (attribute) => !patterns.some((pattern) => covers(pattern, attribute));
			const whole = matching.some(({ attributes }) => attributes.length === 0);
			if (!whole && differing.every(counts)) return [entry];
			ignored++;
			const replacedAnyway = change?.kind === "replace" && !differing.some(({ forcesReplacement }) => forcesReplacement);
			if (whole || !(replacedAnyway || differing.some(counts))) return [];
			const attributes = entry.attributes?.filter(counts) ?? [];
			return [attributes.length > 0 ? {
				...entry,
				attributes
			} : {
				address: entry.address,
				cause: "unapplied"
			}];
		}),
		ignored
	};
}
function covers(pattern, { path }) {
	return (path[0] === "tags_all" ? [path, ["tags", ...path.slice(1)]] : [path]).some((steps) => [printPath(steps), steps.join(".")].some((form) => matchesAddress(pattern, form)));
}
// src/commands/drift.ts
const BLINDING = /(?:^|\s)--?(refresh-only(?!=false)|refresh=false|destroy(?!=false))\b/;
const TARGETING = /(?:^|\s)--?(?:target|exclude)\b/;
async function drift(options, job) {
	const args = [
		...options["plan-args"],
		job.env.TF_CLI_ARGS,
		job.env.TF_CLI_ARGS_plan
	].join(" ");
	const blinding = options.plan.length === 0 && BLINDING.exec(args)?.[1];
	if (blinding) throw new UserError(`A plan with -${blinding} cannot compare the code with reality. Leave that argument out.`);
	const setting = await readSetting(options, job);
	const { sources, ...about } = await workloadOf(options, setting);
	const results = await withJudges(setting, options, (judges) => forEachPlan(sources, options, setting, async (planned) => ({ root: await checkRoot(planned, judges, setting.context) })));
	const isPartial = options.plan.length === 0 && TARGETING.test(args);
	return buildReport(results.map(({ root }) => isPartial ? {
		...root,
		partial: true
	} : root), {
		...about,
		mode: "drift",
		failOn: options["fail-on"]
	});
}
async function checkRoot(planned, judges, context) {
	const { plan, source } = planned;
	const described = planned.describe();
	if (!plan) return described;
	if (isRefreshOnly(plan)) return planned.withDiagnostics(described, [{
		severity: "error",
		summary: "A refresh-only plan cannot tell drift from noise. Pass an ordinary plan."
	}]);
	const { inForce } = judges;
	const { drift, ignored } = ignoreDrift(classify(described, describeRefresh(plan, context.secrets)), described, inForce.gate.settings.config.drift.ignore);
	const located = [];
	for (const entry of drift) located.push({
		...entry,
		...await locate(entry.address, source.deployable?.codeDir ?? described.dir, judges.code.head)
	});
	const root = {
		...described,
		drift: located,
		...ignored > 0 && { ignoredDrift: ignored },
		...plan.complete === false && { partial: true }
	};
	const changed = new Set(drift.filter(({ cause }) => cause === "changed").map(({ address }) => address));
	if (changed.size === 0) return root;
	const subject = subjectOf(realityAsPlan(plan, changed, context.secrets), source);
	const limits = {
		signal: context.signal,
		timeoutMs: timeoutOf(inForce.gate)
	};
	const evaluations = await Promise.all([judges.builtin ? packEvaluation(subject.plan, void 0, limits) : void 0, inForce.user?.evaluate(subject)]);
	return {
		...planned.withDiagnostics(root, evaluations.flatMap((evaluation) => evaluation?.diagnostics ?? [])),
		findings: await findingsOf(evaluations, {
			subject,
			root,
			rulebook: inForce
		}, judges, context),
		rules: inForce.rules.length
	};
}
export { drift as t };
