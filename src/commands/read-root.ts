import { UserError } from "../errors.ts";
import { describePlan, failedChecks } from "../plan/describe.ts";
import type { RawPlan } from "../plan/format.ts";
import { buildRoot, hasError } from "../report/build.ts";
import type { Diagnostic, RootReport } from "../report/report.ts";
import { scrubDiagnostic, scrubRoot } from "../report/scrub.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { Context } from "./context.ts";
import { readPlanJson } from "./plan-file.ts";
import type { PlanSource, Run } from "./sources.ts";

const PLAN_ERRORED: Diagnostic = {
  severity: "error",
  summary: "The engine marked this plan as errored, so it is incomplete",
  detail: "The output of the step that made the plan says why. Mend that and plan again.",
};

/** One root's plan, for as long as it may be looked at. */
export interface Planned {
  source: PlanSource;
  /** Absent when planning failed. It holds secrets. */
  plan: RawPlan | undefined;
  /** Learns the plan's secrets and gives its redacted account. Call it before printing any of the plan. */
  describe(): RootReport;
  /** Adds what went wrong later, and fails the root on an error. */
  withDiagnostics(root: RootReport, diagnostics: Diagnostic[]): RootReport;
}

/** Gives each root's plan to `use`. One root's fault does not hide the results of the others. */
export async function forEachPlan<T extends { root: RootReport }>(
  sources: PlanSource[],
  context: Context,
  use: (planned: Planned) => Promise<T>,
): Promise<(T | { root: RootReport })[]> {
  const { secrets } = context;
  const results: { result: T | { root: RootReport }; secretsKnown: number }[] = [];
  for (const source of sources) {
    const result = await source
      .open(async (run) => use(await read(source, run, context)))
      .catch((error: unknown) => {
        if (!(error instanceof UserError) || (source.file && sources.length === 1)) throw error;
        return {
          root: buildRoot(source.root, {
            diagnostics: [{ severity: "error", summary: secrets.scrub(error.message) }],
          }),
        };
      });
    results.push({ result, secretsKnown: secrets.size });
  }
  return results.map(({ result, secretsKnown }) =>
    secretsKnown < secrets.size ? { ...result, root: scrubRoot(result.root, secrets) } : result,
  );
}

async function read(source: PlanSource, run: Run, { secrets }: Context): Promise<Planned> {
  const plan = run.planJson
    ? await readPlanJson(run.planJson, source.file ?? `of ${source.root.name}`)
    : undefined;
  const diagnostics = [...run.diagnostics, ...(plan && source.file ? failedChecks(plan) : [])];
  if ((!plan || plan.errored) && !hasError(diagnostics)) diagnostics.push(PLAN_ERRORED);

  // An argument may be a workflow's secret that nothing marks, so no error repeats one.
  const given = new Secrets();
  for (const value of run.givenValues ?? []) given.add(value);
  const scrub = (all: Diagnostic[]): Diagnostic[] =>
    all.map((one) => scrubDiagnostic(scrubDiagnostic(one, secrets), given));

  return {
    source,
    plan: hasError(diagnostics) ? undefined : plan,
    describe() {
      const described = plan && describePlan(plan, secrets);
      return buildRoot(
        { ...source.root, workspace: source.root.workspace ?? run.workspace },
        {
          ...described,
          engine: run.engine ?? described?.engine,
          diagnostics: scrub([...diagnostics, ...(described?.diagnostics ?? [])]),
        },
      );
    },
    withDiagnostics: (root, more) => ({
      ...root,
      status: hasError(more) ? "failed" : root.status,
      diagnostics: [...root.diagnostics, ...scrub(more)],
    }),
  };
}
