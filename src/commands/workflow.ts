import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import { readEvent, type WorkflowEvent } from "../github/event.ts";
import { readPullRequest } from "../github/pull-request.ts";
import {
  annotate,
  failJob,
  logReport,
  runnerLog,
  setOutput,
  writeOutputs,
  writeSummary,
} from "../github/runner.ts";
import { headline } from "../render/wording.ts";
import { buildReport } from "../report/build.ts";
import type { Report } from "../report/report.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import { type Inputs, readDestination, readInputs } from "../settings/inputs.ts";
import { cancellation, type Job } from "./context.ts";
import { explain } from "./failure.ts";
import { type Conversation, commentOn, requireCheckoutOf } from "./pull-request.ts";
import { review } from "./review.ts";

/** One step of a workflow. Whatever goes wrong, it leaves a summary, outputs and a report file. */
export async function runInWorkflow(env: NodeJS.ProcessEnv): Promise<void> {
  const secrets = secretsOfEnvironment(env);
  const log = runnerLog(secrets);
  const job: Job = {
    cwd: env.GITHUB_WORKSPACE ?? process.cwd(),
    env,
    log,
    signal: cancellation(),
    secrets,
  };
  let report = buildReport([]);
  const attempt = async <T>(work: () => Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (error) {
      report = buildReport(report.roots, {
        ...report,
        errors: [...(report.errors ?? []), explain(error, secrets)],
      });
      return undefined;
    }
  };

  const event = await attempt(async () => readEvent(env));
  const conversation = event && (await attempt(() => conversationOf(event, job)));
  report.commit = conversation?.pull.headSha ?? event?.pullRequest?.headSha ?? event?.sha;
  await attempt(async () => {
    if (!event) return;
    const { roots } = await runCommand(readInputs(env), event, conversation, job);
    report = buildReport(roots, report);
  });

  logReport(report);
  annotate(report);
  // A cancelled run says nothing about the change, and usually a newer one is on its way.
  const posted =
    conversation && !job.signal.aborted
      ? await attempt(() => commentOn(conversation, report, log))
      : undefined;
  setOutput("comment-url", posted?.url ?? "");
  const reportDir = readDestination(env)["report-dir"];
  const written = await attempt(() =>
    writeOutputs(report, reportDir && resolve(job.cwd, reportDir), env),
  );
  if (!written) await writeOutputs(report, undefined, env);
  await writeSummary(report, posted?.notice, env);

  if (report.verdict === "pass") log.info(headline(report));
  else failJob(report.errors?.join("\n") ?? headline(report));
}

async function conversationOf(
  event: WorkflowEvent,
  { env, log }: Job,
): Promise<Conversation | undefined> {
  const {
    "github-token": token = "",
    "comment-key": key,
    "pr-number": number,
  } = readDestination(env);
  if (!event.pullRequest && number === undefined) return undefined;
  // Loaded late: @actions/github reads the event file as it loads, and throws if that is broken.
  const { connect } = await import("../github/client.ts");
  const api = connect({ token, event, log });
  const isOwn = number === undefined || number === event.pullRequest?.number;
  const pull = isOwn ? event.pullRequest : await readPullRequest(api, number);
  return pull && { api, event, pull, key };
}

async function runCommand(
  inputs: Inputs,
  event: WorkflowEvent,
  conversation: Conversation | undefined,
  job: Job,
): Promise<Report> {
  if (
    inputs.command === "auto" &&
    !inputs["pr-number"] &&
    ["schedule", "workflow_dispatch"].includes(event.name)
  ) {
    throw new UserError(
      `There is no pull request to review on "${event.name}". Set "command: review" to plan this commit.`,
    );
  }
  if (conversation && event.name !== "pull_request" && inputs.plan.length === 0) {
    await requireCheckoutOf(
      conversation.pull,
      resolve(job.cwd, inputs["working-directory"] ?? "."),
    );
  }
  return review(inputs, job);
}
