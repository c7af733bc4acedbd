import { resolve } from "node:path";
import type { WorkflowEvent } from "../github/event.ts";
import { readPullRequest } from "../github/pull-request.ts";
import { apiTree } from "../github/tree.ts";
import type { Report } from "../report/report.ts";
import { readDestination, readInputs } from "../settings/inputs.ts";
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
  const { job } = step;
  const conversation = await conversationOf(step, event);
  step.report.commit = event.mergeGroup?.headSha ?? conversation?.pull.headSha ?? event.sha;
  await step.attempt(async () => {
    step.adopt(await reviewEvent(event, conversation, job));
    if (conversation) step.report = await withOverrides(step.report, conversation, job.secrets);
  });

  // A cancelled run says nothing about the change, and usually a newer one is on its way.
  if (!conversation || event.mergeGroup || job.signal.aborted) return;
  const { url = "", notice } = await commentOn(conversation, step.report, job.log);
  step.outputs["comment-url"] = url;
  step.notice = notice;
}

async function conversationOf(step: Step, event: WorkflowEvent): Promise<Conversation | undefined> {
  const { "comment-key": key, "pr-number": given } = readDestination(step.job.env);
  const number = given ?? event.pullRequest?.number ?? event.mergeGroup?.pullRequest;
  if (number === undefined) return undefined;
  const api = await step.connect(event);
  const pull =
    number === event.pullRequest?.number ? event.pullRequest : await readPullRequest(api, number);
  return { api, event, pull, key };
}

async function reviewEvent(
  event: WorkflowEvent,
  conversation: Conversation | undefined,
  job: Job,
): Promise<Report> {
  const inputs = readInputs(job.env);
  const dir = resolve(job.cwd, inputs["working-directory"] ?? ".");
  const checksOutChange = ["pull_request", "merge_group"].includes(event.name);
  if (conversation && !checksOutChange && inputs.plan.length === 0)
    await requireCheckoutOf(conversation.pull, dir);
  const base =
    event.mergeGroup?.baseSha ?? (conversation && (await baseOf(conversation.pull, dir)));
  const remote = conversation && ((commit: string) => apiTree(conversation.api, commit));
  return review({ ...inputs, base }, { ...job, baseSource: { fetch: true, remote } });
}
