import { buildReport } from "../report/build.ts";
import type { GateChange, Report } from "../report/report.ts";
import type { Options } from "../settings/options.ts";
import { openBase } from "./base.ts";
import { type Context, contextOf, type Job } from "./context.ts";
import { readGates } from "./gates.ts";
import { type Judges, withJudges } from "./judges.ts";
import { forEachPlan } from "./read-root.ts";
import { type ReviewedRoot, reviewRoot } from "./review-root.ts";
import { planSources } from "./sources.ts";

export async function review(options: Options, job: Job): Promise<Report> {
  const context = contextOf(options, job);
  const base =
    options.base === undefined
      ? undefined
      : await openBase(options.base, context.top, job.baseSource);
  const gates = await readGates(options, context, base);
  const sources = await planSources(options, gates, context);

  return withJudges(gates, base, options, context, async (judges) => {
    const reviewed: ReviewedRoot[] = await forEachPlan(sources, context, (planned) =>
      reviewRoot(planned, judges, context),
    );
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
