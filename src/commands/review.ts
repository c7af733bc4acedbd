import { buildReport } from "../report/build.ts";
import type { GateChange, Report } from "../report/report.ts";
import type { Options } from "../settings/options.ts";
import type { Context, Job } from "./context.ts";
import { type Judges, withJudges } from "./judges.ts";
import { forEachPlan } from "./parallel.ts";
import { type ReviewedRoot, reviewRoot } from "./review-root.ts";
import { readSetting } from "./setting.ts";
import { workloadOf } from "./sources.ts";

export async function review(options: Options, job: Job): Promise<Report> {
  const setting = await readSetting(options, job);
  const { gates, context } = setting;
  const { sources, ...about } = await workloadOf(options, setting);

  return withJudges(setting, options, async (judges) => {
    const reviewed: ReviewedRoot[] = await forEachPlan(sources, options, setting, (planned) =>
      reviewRoot(planned, judges, context),
    );
    return buildReport(
      reviewed.map(({ root }) => root),
      {
        ...about,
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
