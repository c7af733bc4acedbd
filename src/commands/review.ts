import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import { describePlan } from "../plan/describe.ts";
import { buildReport, buildRoot } from "../report/build.ts";
import type { Diagnostic, Report, RootReport } from "../report/report.ts";
import { scrubDiagnostic, scrubRoot } from "../report/scrub.ts";
import { Secrets } from "../secrets/secrets.ts";
import { loadConfig } from "../settings/load-config.ts";
import type { Options } from "../settings/options.ts";
import { type Context, contextOf, type Job } from "./context.ts";
import { readPlanJson } from "./plan-file.ts";
import { type PlanSource, planSources, type Run } from "./sources.ts";

const PLAN_ERRORED: Diagnostic = {
  severity: "error",
  summary: "The engine marked this plan as errored, so it is incomplete",
  detail: "The output of the step that made the plan says why. Mend that and plan again.",
};

export async function review(options: Options, job: Job): Promise<Report> {
  const context = contextOf(options, job);
  const { secrets } = context;
  const config = await loadConfig(
    options.config && resolve(job.cwd, options.config),
    context.dir,
    context.top,
  );
  const sources = await planSources(options, config, context);

  const reviewed: { root: RootReport; secretsKnown: number }[] = [];
  for (const source of sources) {
    const root = await source
      .open((run) => reviewRoot(source, run, context))
      .catch((error: unknown) => {
        // One root's fault must not hide the results of the others.
        if (!(error instanceof UserError) || (source.file && sources.length === 1)) throw error;
        return buildRoot(source.root, {
          diagnostics: [{ severity: "error", summary: secrets.scrub(error.message) }],
        });
      });
    reviewed.push({ root, secretsKnown: secrets.size });
  }
  const roots = reviewed.map(({ root, secretsKnown }) =>
    secretsKnown < secrets.size ? scrubRoot(root, secrets) : root,
  );
  return buildReport(roots);
}

async function reviewRoot(source: PlanSource, run: Run, { secrets }: Context): Promise<RootReport> {
  const plan = run.planJson
    ? await readPlanJson(run.planJson, source.file ?? `of ${source.root.name}`)
    : undefined;
  const described = plan && describePlan(plan, secrets);
  const diagnostics = [...run.diagnostics, ...(described?.diagnostics ?? [])];
  if ((!plan || plan.errored) && !diagnostics.some(({ severity }) => severity === "error"))
    diagnostics.push(PLAN_ERRORED);
  // An argument may be a workflow's secret that nothing marks, so no error repeats one.
  const given = new Secrets();
  for (const value of run.givenValues ?? []) given.add(value);
  return buildRoot(
    { ...source.root, workspace: source.root.workspace ?? run.workspace },
    {
      ...described,
      engine: run.engine ?? described?.engine,
      diagnostics: diagnostics.map((diagnostic) =>
        scrubDiagnostic(scrubDiagnostic(diagnostic, secrets), given),
      ),
    },
  );
}
