import { describePlan, failedChecks } from "../plan/describe.ts";
import { judge } from "../policy/judge.ts";
import { gateEffects } from "../policy/preview.ts";
import { timeoutOf } from "../policy/sources.ts";
import type { Evaluation, Subject } from "../policy/types.ts";
import { buildRoot, hasError } from "../report/build.ts";
import type { Diagnostic, Finding, GateEffect, RootReport } from "../report/report.ts";
import { scrubDiagnostic } from "../report/scrub.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { Context } from "./context.ts";
import { placeFindings, startPack, subjectOf } from "./inspect.ts";
import type { Judges, Rulebook } from "./judges.ts";
import { readPlanJson } from "./plan-file.ts";
import type { PlanSource, Run } from "./sources.ts";

const PLAN_ERRORED: Diagnostic = {
  severity: "error",
  summary: "The engine marked this plan as errored, so it is incomplete",
  detail: "The output of the step that made the plan says why. Mend that and plan again.",
};

export interface ReviewedRoot {
  root: RootReport;
  /** What the gate that the change brings would find differently, or why it could not run. */
  effects?: GateEffect[];
  proposalError?: string;
}

export async function reviewRoot(
  source: PlanSource,
  run: Run,
  judges: Judges,
  context: Context,
): Promise<ReviewedRoot> {
  const { secrets } = context;
  const plan = run.planJson
    ? await readPlanJson(run.planJson, source.file ?? `of ${source.root.name}`)
    : undefined;
  const failure = (!plan || plan.errored) && !hasError(run.diagnostics) ? [PLAN_ERRORED] : [];
  const subject =
    plan && !hasError([...run.diagnostics, ...failure]) ? subjectOf(plan, source) : undefined;

  // The rules run in another thread and process while this one works out the diff.
  const limits = { signal: context.signal, timeoutMs: timeoutOf(judges.inForce.gate) };
  const pack =
    subject && judges.builtin ? await startPack(subject, judges.code, limits) : undefined;
  const [builtin, own, described] = await Promise.all([
    pack?.result,
    subject && judges.inForce.user?.evaluate(subject),
    (async () => plan && describePlan(plan, secrets))(),
  ]);

  // An argument may be a workflow's secret that nothing marks, so no error repeats one.
  const given = new Secrets();
  for (const value of run.givenValues ?? []) given.add(value);
  const diagnostics = [run, described, builtin, own]
    .flatMap((part) => part?.diagnostics ?? [])
    .concat(failure, plan && source.file ? failedChecks(plan) : [])
    .map((diagnostic) => scrubDiagnostic(scrubDiagnostic(diagnostic, secrets), given));
  const identity = { ...source.root, workspace: source.root.workspace ?? run.workspace };
  const root = buildRoot(identity, {
    ...described,
    engine: run.engine ?? described?.engine,
    diagnostics,
  });
  if (!subject) return { root };

  const findingsOf = async (
    rulebook: Rulebook,
    evaluation: Evaluation | undefined,
    about: Subject,
  ): Promise<Finding[]> => {
    const found = [...(builtin?.findings ?? []), ...(evaluation?.findings ?? [])];
    return judge(
      await placeFindings(found, about, judges.code, context),
      root,
      rulebook.gate.settings,
      judges.today,
    );
  };
  root.findings = await findingsOf(judges.inForce, own, subject);
  root.rules = judges.inForce.rules.length;

  const { proposed } = judges;
  if (!proposed) return { root };
  const then = proposed.user === judges.inForce.user ? own : await proposed.user?.evaluate(subject);
  const fault = then?.diagnostics.find(({ severity }) => severity === "error");
  if (fault)
    return {
      root,
      proposalError: secrets.scrub([fault.summary, fault.detail].filter(Boolean).join(". ")),
    };
  return {
    root,
    effects: gateEffects(root.name, root.findings, await findingsOf(proposed, then, subject)),
  };
}
