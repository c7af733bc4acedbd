import { UserError } from "../errors.ts";
import { buildReport, buildRoot } from "../report/build.ts";
import type { GateChange, Report } from "../report/report.ts";
import { scrubRoot } from "../report/scrub.ts";
import type { Options } from "../settings/options.ts";
import { openBase } from "./base.ts";
import { type Context, contextOf, type Job } from "./context.ts";
import { readGates } from "./gates.ts";
import { type Judges, withJudges } from "./judges.ts";
import { type ReviewedRoot, reviewRoot } from "./review-root.ts";
import { type PlanSource, planSources } from "./sources.ts";

export async function review(options: Options, job: Job): Promise<Report> {
  const context = contextOf(options, job);
  const base =
    options.base === undefined
      ? undefined
      : await openBase(options.base, context.top, job.baseSource);
  const gates = await readGates(options, context, base);
  const sources = await planSources(options, gates, context);

  return withJudges(gates, base, options, context, async (judges) => {
    const reviewed = await reviewAll(sources, judges, context);
    return buildReport(
      reviewed.map(({ root }) => root),
      {
        failOn: options["fail-on"],
        selfOverride: gates.gate.settings.config.policy["allow-self-override"],
        gateChange: gates.proposed && gateChangeOf(gates.proposed.files, reviewed, judges, context),
      },
    );
  });
}

async function reviewAll(
  sources: PlanSource[],
  judges: Judges,
  context: Context,
): Promise<ReviewedRoot[]> {
  const { secrets } = context;
  const results: (ReviewedRoot & { secretsKnown: number })[] = [];
  for (const source of sources) {
    const reviewed = await source
      .open((run) => reviewRoot(source, run, judges, context))
      .catch((error: unknown): ReviewedRoot => {
        // One root's fault must not hide the results of the others.
        if (!(error instanceof UserError) || (source.file && sources.length === 1)) throw error;
        return {
          root: buildRoot(source.root, {
            diagnostics: [{ severity: "error", summary: secrets.scrub(error.message) }],
          }),
        };
      });
    results.push({ ...reviewed, secretsKnown: secrets.size });
  }
  return results.map((result) =>
    result.secretsKnown < secrets.size
      ? { ...result, root: scrubRoot(result.root, secrets) }
      : result,
  );
}

function gateChangeOf(
  files: string[],
  reviewed: ReviewedRoot[],
  judges: Judges,
  { secrets }: Context,
): GateChange {
  const error =
    judges.proposalError ?? reviewed.find(({ proposalError }) => proposalError)?.proposalError;
  const effects = reviewed
    .flatMap((result) => result.effects ?? [])
    .map((effect) => ({ ...effect, message: secrets.scrubKnown(effect.message) }));
  return { files, effects, ...(error && { error: secrets.scrub(error) }) };
}
