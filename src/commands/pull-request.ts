import { sealDigest, sealOf } from "../apply/seal.ts";
import { headAndParents } from "../discover/git.ts";
import { UserError } from "../errors.ts";
import type { GitHubApi } from "../github/client.ts";
import { ensureComment } from "../github/comment.ts";
import type { WorkflowEvent } from "../github/event.ts";
import { readOverrides } from "../github/overrides.ts";
import { changedFiles, type PullRequest } from "../github/pull-request.ts";
import { recordReview } from "../github/statuses.ts";
import type { Log } from "../log.ts";
import { applyOverrides, withoutOverrides } from "../policy/overrides.ts";
import { prose } from "../render/escape.ts";
import { renderMarkdown } from "../render/markdown/review.ts";
import { failsJob } from "../report/build.ts";
import { findingsThat } from "../report/findings.ts";
import type { Report } from "../report/report.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { withHistory } from "./comment-history.ts";

const SKIPPED = {
  outdated: "has a newer commit",
  merged: "is already merged",
  "nothing-to-say": "touches no infrastructure",
};

export interface Conversation {
  api: GitHubApi;
  event: WorkflowEvent;
  pull: PullRequest;
  key: string;
}

/** Events other than `pull_request` check out the base, whose plan would pass for the change's. */
export async function requireCheckoutOf(pull: PullRequest, dir: string): Promise<void> {
  const commits = await headAndParents(dir);
  if (commits.length === 0 || commits.includes(pull.headSha)) return;
  throw new UserError(
    `The checkout does not hold the pull request's commit ${pull.headSha.slice(0, 7)}, so its plan would not show the change. ` +
      'Run on the "pull_request" event, or pass a plan of that commit with the "plan" input.',
  );
}

/** Returns the report as it was posted, and the comment's address or, in Markdown, why there is none. */
export async function commentOn(
  conversation: Conversation,
  given: Report,
  log: Log,
): Promise<{ report: Report; url?: string; notice?: string }> {
  const { api, event, pull, key } = conversation;
  let report = given;
  const seal = failsJob(given) ? "" : sealOf(given.roots);
  const rest = `The [job summary](${event.runUrl}) and the report file hold the rest.`;
  const outcome = await ensureComment(api, {
    pullRequest: pull.number,
    headSha: pull.headSha,
    kind: "review",
    key,
    create: await hasNews(report, () => changedFiles(api, pull.number)),
    async draft(stored) {
      const next = await withHistory(given, stored, conversation, log);
      report = next.report;
      return {
        fields: { ...next.fields, ...(seal && { seal }) },
        render: (limit) =>
          renderMarkdown(report, { limit, unit: "characters", rest, runUrl: event.runUrl }),
      };
    },
  });
  const isRecord =
    outcome.kind === "posted" || (outcome.kind === "skipped" && outcome.why === "nothing-to-say");
  if (isRecord) await record(conversation, seal, !failsJob(given), log);
  switch (outcome.kind) {
    case "posted":
      log.info(`Comment: ${outcome.url}`);
      return { report, url: outcome.url };
    case "refused":
      log.warn(`No comment was posted; the review is in the job summary. ${outcome.reason}`);
      return { report, notice: `No comment was posted. ${prose(outcome.reason)}` };
    case "skipped": {
      const notice = `No comment was posted: the pull request ${SKIPPED[outcome.why]}.`;
      log.info(notice);
      return { report: given, notice };
    }
  }
}

async function record(
  { api, event, pull, key }: Conversation,
  seal: string,
  passed: boolean,
  log: Log,
): Promise<void> {
  const { number, headSha: commit } = pull;
  const status = { pull: number, passed, digest: sealDigest(seal, number, commit, key) };
  if (!(await recordReview(api, { commit, key }, status, event.runUrl)))
    log.info(
      'The review is not recorded in a commit status. Only "command: apply" needs that: give this job `statuses: write`.',
    );
}

async function hasNews(
  report: Report,
  listFiles: () => Promise<string[] | undefined>,
): Promise<boolean> {
  const { roots, deletedRoots, gateChange } = report;
  if (
    report.verdict !== "pass" ||
    deletedRoots ||
    gateChange ||
    roots.some(({ status }) => status !== "unchanged")
  )
    return true;
  // An empty plan is news to someone who edited the configuration. Earlier steps plan for anyone.
  const files = roots.length > 0 ? await listFiles() : [];
  return files?.some((file) => /\.(?:tf|tofu|tfvars|hcl)(?:\.json)?$/.test(file)) ?? true;
}

/** The event's base can lag behind the branch. The first parent of the test merge does not. */
export async function baseOf(pull: PullRequest, dir: string): Promise<string> {
  const [, first, second] = await headAndParents(dir);
  return first && second === pull.headSha ? first : pull.baseSha;
}

export async function withOverrides(
  given: Report,
  { api, pull }: Conversation,
  secrets: Secrets,
): Promise<Report> {
  // A shard's overrides may have been withdrawn since, so they are all read again.
  const report = withoutOverrides(given);
  const open = [...findingsThat("deny", report.roots), ...findingsThat("warn", report.roots)];
  if (open.length === 0) return report;
  const ids = new Set(report.roots.flatMap(({ findings }) => findings.map(({ id }) => id)));
  const { accepted, rejected } = await readOverrides(api, pull, {
    allowSelf: report.selfOverride ?? false,
    ids,
  });
  return applyOverrides(report, {
    rejected,
    accepted: accepted.map((one) => ({ ...one, reason: secrets.scrub(one.reason) })),
  });
}
