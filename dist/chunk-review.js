import { l as standingOf, t as buildReport } from "./chunk-build.js";
import { s as timeoutOf, t as withJudges } from "./chunk-judges.js";
import { a as packEvaluation, i as hygieneOf, n as forEachPlan, o as subjectOf, r as findingsOf, s as describeRefresh, t as workloadOf } from "./chunk-sources.js";
import { c as markUndoing, o as classify } from "./chunk-fingerprint.js";
import { t as readSetting } from "./chunk-setting.js";
// src/policy/preview.ts
/** How a root's findings would differ under the gate that the change brings. */
function gateEffects(root, now, then) {
	const byId = (findings) => new Map(findings.map((finding) => [finding.id, finding]));
	const [before, after] = [byId(now), byId(then)];
	const standing = (finding) => finding ? standingOf(finding) : "none";
	return [...new Map([...before, ...after])].flatMap(([id, { rule, address, message }]) => {
		const [from, to] = [standing(before.get(id)), standing(after.get(id))];
		return from === to ? [] : [{
			root,
			rule,
			...address && { address },
			message,
			from,
			to
		}];
	});
}
// src/commands/suggest.ts
async function suggestionsFor({ root }) {
	return root.suggestions;
}
// src/commands/insights.ts
/** What a reviewer would work out from the plan. None of it decides the verdict. */
async function insightsOf(reading) {
	return { suggestions: await suggestionsFor(reading) };
}
// src/commands/review-root.ts
async function reviewRoot(planned, judges, context) {
	const { source } = planned;
	const isStack = source.deployable?.kind === "stack";
	const plan = isStack ? { format_version: "1.2" } : planned.plan;
	if (!plan) return { root: planned.describe() };
	const { inForce, proposed } = judges;
	const subject = subjectOf(plan, source);
	const limits = {
		signal: context.signal,
		timeoutMs: timeoutOf(inForce.gate)
	};
	const hygiene = judges.builtin ? await hygieneOf(planned.plan, source, judges.code) : void 0;
	const [builtin, own, described] = await Promise.all([
		judges.builtin ? packEvaluation(plan, hygiene, limits) : void 0,
		isStack ? void 0 : inForce.user?.evaluate(subject),
		(async () => planned.describe())()
	]);
	const drift = classify(described, describeRefresh(plan, context.secrets)).filter(({ cause }) => cause !== "unapplied");
	const root = {
		...planned.withDiagnostics(described, [...builtin?.diagnostics ?? [], ...own?.diagnostics ?? []]),
		changes: markUndoing(described.changes, drift),
		drift,
		rules: inForce.rules.length
	};
	const reading = {
		root,
		plan,
		codeDir: subject.codeDir,
		code: judges.code,
		secrets: context.secrets
	};
	if (!isStack) Object.assign(root, await insightsOf(reading));
	root.findings = await findingsOf([builtin, own], {
		subject,
		root,
		rulebook: inForce
	}, judges, context);
	if (!proposed) return { root };
	const then = isStack || proposed.user === inForce.user ? own : await proposed.user?.evaluate(subject);
	const fault = then?.diagnostics.find(({ severity }) => severity === "error");
	if (fault) return {
		root,
		proposalError: [fault.summary, fault.detail].filter(Boolean).join(". ")
	};
	const findings = await findingsOf([builtin, then], {
		subject,
		root,
		rulebook: proposed
	}, judges, context);
	return {
		root,
		effects: gateEffects(root.name, root.findings, findings)
	};
}
// src/commands/review.ts
async function review(options, job) {
	const setting = await readSetting(options, job);
	const { gates, context } = setting;
	const { sources, ...about } = await workloadOf(options, setting);
	return withJudges(setting, options, async (judges) => {
		const reviewed = await forEachPlan(sources, options, setting, (planned) => reviewRoot(planned, judges, context));
		return buildReport(reviewed.map(({ root }) => root), {
			...about,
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
