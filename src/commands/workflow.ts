import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import { readEvent, type WorkflowEvent } from "../github/event.ts";
import { readPullRequest } from "../github/pull-request.ts";
import {
  annotate,
  failJob,
  logReport,
  makeReportDir,
  runnerLog,
  setOutput,
  writeOutputs,
  writeSummary,
} from "../github/runner.ts";
import { apiTree } from "../github/tree.ts";
import { headline } from "../render/wording.ts";
import { buildReport, exitCodeOf } from "../report/build.ts";
import type { Report } from "../report/report.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import { type Inputs, readDestination, readInputs } from "../settings/inputs.ts";
import { cancellation, type Job } from "./context.ts";
import { explain } from "./failure.ts";
import {
  baseOf,
  type Conversation,
  commentOn,
  requireCheckoutOf,
  withOverrides,
} from "./pull-request.ts";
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
  report.commit =
    event?.mergeGroup?.headSha ??
    conversation?.pull.headSha ??
    event?.pullRequest?.headSha ??
    event?.sha;
  await attempt(async () => {
    if (!event || report.errors) return;
    const reviewed = await runCommand(readInputs(env), event, conversation, job);
    report = buildReport(reviewed.roots, {
      ...reviewed,
      commit: report.commit,
      errors: report.errors,
    });
    if (conversation) report = await withOverrides(report, conversation, secrets);
  });

  const reportDir = readDestination(env)["report-dir"];
  const dir =
    (await attempt(() => makeReportDir(reportDir && resolve(job.cwd, reportDir), env))) ??
    (await makeReportDir(undefined, env));

  logReport(report);
  annotate(report);
  // A cancelled run says nothing about the change, and usually a newer one is on its way.
  const speaks = conversation && !event?.mergeGroup && !job.signal.aborted;
  const posted = speaks ? await attempt(() => commentOn(conversation, report, log)) : undefined;
  setOutput("comment-url", posted?.url ?? "");
  await writeOutputs(report, dir);
  await writeSummary(report, posted?.notice, env);

  if (exitCodeOf(report) === 0) log.info(headline(report));
  else failJob(report.errors?.join("\n") ?? headline(report));
}

async function conversationOf(
  event: WorkflowEvent,
  { env, log }: Job,
): Promise<Conversation | undefined> {
  const {
    "github-token": token = "",
    "comment-key": key,
    "pr-number": given,
  } = readDestination(env);
  const number = given ?? event.pullRequest?.number ?? event.mergeGroup?.pullRequest;
  if (number === undefined) return undefined;
  // Loaded late: @actions/github reads the event file as it loads, and throws if that is broken.
  const { connect } = await import("../github/client.ts");
  const api = connect({ token, event, log });
  const pull =
    number === event.pullRequest?.number ? event.pullRequest : await readPullRequest(api, number);
  return { api, event, pull, key };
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
  const dir = resolve(job.cwd, inputs["working-directory"] ?? ".");
  if (
    conversation &&
    !["pull_request", "merge_group"].includes(event.name) &&
    inputs.plan.length === 0
  ) {
    await requireCheckoutOf(conversation.pull, dir);
  }
  const pull = conversation?.pull ?? event.pullRequest;
  const base = event.mergeGroup?.baseSha ?? (pull && (await baseOf(pull, dir)));
  const remote = conversation && ((commit: string) => apiTree(conversation.api, commit));
  return review({ ...inputs, base }, { ...job, baseSource: { fetch: true, remote } });
}
