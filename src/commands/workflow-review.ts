import { resolve } from "node:path";
import { sealDigest } from "../apply/seal.ts";
import { obstacleTo } from "../github/comment.ts";
import type { WorkflowEvent } from "../github/event.ts";
import { explainFailure, failureOf } from "../github/failure.ts";
import { changedFiles, readPullRequest } from "../github/pull-request.ts";
import { recordReview } from "../github/statuses.ts";
import { apiTree } from "../github/tree.ts";
import { failsJob } from "../report/build.ts";
import { readDestination, readInputs } from "../settings/inputs.ts";
import type { Options } from "../settings/options.ts";
import type { Job } from "./context.ts";
import {
  baseOf,
  type Conversation,
  commentOn,
  requireCheckoutOf,
  withOverrides,
} from "./pull-request.ts";
import { review } from "./review.ts";
import type { Step } from "./step.ts";

export async function reviewStep(step: Step, event: WorkflowEvent): Promise<void> {
  const conversation = await conversationOf(step, event);
  step.report.commit = commitOf(event, conversation);
  await step.attempt(async () =>
    step.adopt(await review(...(await againstBase(step, event, conversation)))),
  );
  await concludeReview(step, event, conversation);
}

/** Applies the overrides and posts the comment. */
export async function concludeReview(
  step: Step,
  event: WorkflowEvent,
  conversation: Conversation | undefined,
): Promise<void> {
  const { job } = step;
  if (!conversation) return;
  await step.attempt(async () => {
    step.report = await withOverrides(step.report, conversation, job.secrets);
  });
  // A cancelled run says nothing about the change, and a shard leaves the comment to "publish".
  if (event.mergeGroup || job.signal.aborted || readDestination(job.env).shard) return;
  const failed = failsJob(step.report);
  await step.attempt(async () => {
    const { report, url = "", notice } = await commentOn(conversation, step.report, job.log);
    step.report = report;
    step.outputs["comment-url"] = url;
    step.notice = notice;
  });
  if (failed && !step.outputs["comment-url"]) await withdrawPass(conversation);
}

/** An earlier run may have passed this commit. Its status must not stand for want of a comment. */
async function withdrawPass({ api, event, pull, key }: Conversation): Promise<void> {
  const { number, headSha: commit } = pull;
  try {
    if (await obstacleTo(api, { pullRequest: number, headSha: commit })) return;
  } catch (error) {
    // A token that may not read the pull request has recorded nothing.
    if (failureOf(error)?.kind === "forbidden") return;
    throw explainFailure(error, `read pull request #${number}`, "pull-requests: read");
  }
  const status = { pull: number, passed: false, digest: sealDigest("", number, commit, key) };
  await recordReview(api, { commit, key }, status, event.runUrl);
}

export function commitOf(event: WorkflowEvent, conversation: Conversation | undefined): string {
  return event.mergeGroup?.headSha ?? conversation?.pull.headSha ?? event.sha;
}

export async function conversationOf(
  step: Step,
  event: WorkflowEvent,
): Promise<Conversation | undefined> {
  const { "comment-key": key, "pr-number": given } = readDestination(step.job.env);
  const number = given ?? event.pullRequest?.number ?? event.mergeGroup?.pullRequest;
  if (number === undefined) return undefined;
  const api = await step.connect(event);
  const pull =
    number === event.pullRequest?.number ? event.pullRequest : await readPullRequest(api, number);
  return { api, event, pull, key };
}

/** A command's arguments, with the base that the event gives. */
export async function againstBase(
  { job }: Step,
  event: WorkflowEvent,
  conversation: Conversation | undefined,
): Promise<[Options, Job]> {
  const inputs = readInputs(job.env);
  const dir = resolve(job.cwd, inputs["working-directory"] ?? ".");
  if (!conversation)
    return [
      { ...inputs, base: event.mergeGroup?.baseSha },
      { ...job, baseSource: {} },
    ];

  const { api, pull } = conversation;
  const checksOutChange = ["pull_request", "merge_group"].includes(event.name);
  if (!checksOutChange && inputs.plan.length === 0) await requireCheckoutOf(pull, dir);
  const baseSource = {
    tree: (commit: string) => apiTree(api, commit),
    // A merge group can hold more than this pull request.
    changedFiles: async () => (event.mergeGroup ? undefined : changedFiles(api, pull.number)),
  };
  return [
    { ...inputs, base: event.mergeGroup?.baseSha ?? (await baseOf(pull, dir)) },
    { ...job, baseSource },
  ];
}
