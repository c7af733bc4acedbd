import { resolve } from "node:path";
import { readEvent, type WorkflowEvent } from "../github/event.ts";
import {
  annotate,
  failJob,
  logReport,
  makeReportDir,
  runnerLog,
  writeOutputs,
  writeSummary,
} from "../github/runner.ts";
import { headline } from "../render/wording.ts";
import { failsJob } from "../report/build.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import { readDestination } from "../settings/inputs.ts";
import { cancellation } from "./context.ts";
import { Step } from "./step.ts";
import { driftStep } from "./workflow-drift.ts";
import { reviewStep } from "./workflow-review.ts";

/** Whatever goes wrong, it leaves a summary, outputs and a report file. */
export async function runInWorkflow(env: NodeJS.ProcessEnv): Promise<void> {
  const secrets = secretsOfEnvironment(env);
  const log = runnerLog(secrets);
  const cwd = env.GITHUB_WORKSPACE ?? process.cwd();
  const step = new Step({ cwd, env, log, signal: cancellation(), secrets });

  const reportDir = readDestination(env)["report-dir"];
  const dir =
    (await step.attempt(() => makeReportDir(reportDir && resolve(cwd, reportDir), env))) ??
    (await makeReportDir(undefined, env));
  await step.attempt(async () => {
    const event = readEvent(env);
    await (commandFor(event, env) === "drift" ? driftStep : reviewStep)(step, event);
  });

  const { report } = step;
  logReport(report);
  annotate(report);
  await writeOutputs(report, step.outputs, dir);
  await writeSummary(report, step.notice, env);
  if (failsJob(report)) failJob(report.errors?.join("\n") ?? headline(report));
  else log.info(headline(report));
}

function commandFor(event: WorkflowEvent, env: NodeJS.ProcessEnv): string {
  const { command, "pr-number": pullRequest } = readDestination(env);
  if (command !== "auto") return command;
  return pullRequest === undefined && ["schedule", "workflow_dispatch"].includes(event.name)
    ? "drift"
    : "review";
}
