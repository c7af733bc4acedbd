import { locate } from "../discover/locate.ts";
import { classify } from "../drift/classify.ts";
import { ignoreDrift } from "../drift/ignore.ts";
import { describeRefresh, realityAsPlan } from "../plan/outside.ts";
import { timeoutOf } from "../policy/sources.ts";
import { buildReport } from "../report/build.ts";
import type { Drift, Report, RootReport } from "../report/report.ts";
import type { Options } from "../settings/options.ts";
import { type Context, contextOf, type Job } from "./context.ts";
import { readGates } from "./gates.ts";
import { findingsOf, packEvaluation, subjectOf } from "./inspect.ts";
import { type Judges, withJudges } from "./judges.ts";
import { forEachPlan, type Planned } from "./read-root.ts";
import { planSources } from "./sources.ts";

export async function drift(options: Options, job: Job): Promise<Report> {
  const context = contextOf(options, job);
  const gates = await readGates(options, context, undefined);
  const sources = await planSources(options, gates, context);
  const results = await withJudges(gates, undefined, options, context, (judges) =>
    forEachPlan(sources, context, async (planned) => ({
      root: await checkRoot(planned, judges, context),
    })),
  );
  return buildReport(
    results.map(({ root }) => root),
    { mode: "drift", failOn: options["fail-on"] },
  );
}

async function checkRoot(planned: Planned, judges: Judges, context: Context): Promise<RootReport> {
  const { plan, source } = planned;
  const described = planned.describe();
  if (!plan) return described;
  const { inForce } = judges;

  const found = classify(described, describeRefresh(plan, context.secrets));
  const { drift, ignored } = ignoreDrift(
    found,
    described,
    inForce.gate.settings.config.drift.ignore,
  );
  const located: Drift[] = [];
  for (const entry of drift)
    located.push({ ...entry, ...(await locate(entry.address, described.dir, judges.code.head)) });
  const root = {
    ...described,
    drift: located,
    ...(ignored > 0 && { ignoredDrift: ignored }),
    ...source.rerun,
  };

  const changed = new Set(
    drift.filter(({ cause }) => cause === "changed").map(({ address }) => address),
  );
  if (changed.size === 0) return root;
  const subject = subjectOf(realityAsPlan(plan, changed, context.secrets), source);
  const limits = { signal: context.signal, timeoutMs: timeoutOf(inForce.gate) };
  const evaluations = await Promise.all([
    judges.builtin ? packEvaluation(subject.plan, undefined, limits) : undefined,
    inForce.user?.evaluate(subject),
  ]);
  return {
    ...planned.withDiagnostics(
      root,
      evaluations.flatMap((evaluation) => evaluation?.diagnostics ?? []),
    ),
    findings: await findingsOf(evaluations, { subject, root, rulebook: inForce }, judges, context),
    rules: inForce.rules.length,
  };
}
