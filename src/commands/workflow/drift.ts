import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { holdsRoot } from "../../discover/find.ts";
import { currentBranch, resolveCommit } from "../../discover/git.ts";
import { gitTree } from "../../discover/git-tree.ts";
import { configuredWorkspaces } from "../../discover/roots.ts";
import type { Memory } from "../../drift/memory.ts";
import type { GitHubApi } from "../../github/client.ts";
import type { WorkflowEvent } from "../../github/event.ts";
import { defaultBranch, openIssues } from "../../github/issues.ts";
import { code } from "../../render/escape.ts";
import { buildReport } from "../../report/build.ts";
import { digest } from "../../report/fingerprint.ts";
import type { RootReport } from "../../report/report.ts";
import { type Inputs, readInputs } from "../../settings/inputs.ts";
import type { LoadedConfig } from "../../settings/load-config.ts";
import { namesIn } from "../../tree.ts";
import { type Context, contextOf } from "../context.ts";
import { drift } from "../drift.ts";
import { readSettings } from "../gates.ts";
import { type Tracking, trackDrift } from "./drift-issues.ts";
import type { Step } from "./step.ts";

export async function driftStep(step: Step, event: WorkflowEvent): Promise<void> {
  step.report = buildReport([], { ...step.report, mode: "drift", commit: event.sha });
  const inputs = readInputs(step.job.env);
  await step.attempt(async () => step.adopt(await drift(inputs, step.job)));
  // The roots that a cancelled run did not reach are not failing, and a shard leaves issues to "publish".
  if (!step.job.signal.aborted && !inputs.shard) await keepIssues(step, event, inputs);
}

export async function keepIssues(step: Step, event: WorkflowEvent, inputs: Inputs): Promise<void> {
  const context = // The working directory itself may be the root that is gone.
    existsSync(resolve(step.job.cwd, inputs["working-directory"] ?? "."))
      ? contextOf(inputs, step.job)
      : contextOf({ ...inputs, "working-directory": "." }, step.job);
  const api = await step.connect(event);
  const elsewhere = await otherBranch(api, event, context);
  if (elsewhere) {
    step.notice = `No issue was touched: this run is on ${code(elsewhere)}, not on the default branch.`;
    context.log.info(step.notice);
    return;
  }
  const settings = await readSettings(inputs, context);
  const { labels, assignees, "max-new-issues": maxNewIssues } = settings.config.drift;
  const tracked = await trackDrift(step.report.roots, {
    issues: openIssues(api, { labels, assignees }, context.log),
    key: inputs["comment-key"],
    scope: digest([inputs["working-directory"], inputs.roots, inputs.workspace, inputs.plan]),
    runUrl: event.runUrl,
    now: new Date().toISOString(),
    maxNewIssues,
    isComplete: !step.report.errors,
    ...(await existence(settings, context)),
  });
  step.report = buildReport(tracked.roots, step.report);
  step.outputs.issues = JSON.stringify(tracked.open);
  for (const error of tracked.errors) step.fail(error);
}

/** Another branch's code differs from what was applied, and that is no drift. */
async function otherBranch(
  api: GitHubApi,
  event: WorkflowEvent,
  { env, top }: Context,
): Promise<string | undefined> {
  const wanted = await defaultBranch(api, event);
  const ref = env.GITHUB_REF ?? "";
  if (ref !== `refs/heads/${wanted}`)
    return ref.replace(/^refs\/heads\//, "") || "an unknown branch";
  // The workflow may have checked out another branch than the one that it runs on.
  const branch =
    (await resolveCommit(top, "HEAD")) === event.sha ? undefined : await currentBranch(top);
  return branch === wanted ? undefined : branch;
}

/** Asks the commit and not the disk: a sparse checkout lacks roots that do exist. */
async function existence(
  settings: LoadedConfig,
  { top }: Context,
): Promise<Pick<Tracking, "originOf" | "isGone">> {
  const head = await resolveCommit(top, "HEAD");
  const tree = head ? gitTree(top, head) : undefined;
  const holdsConfiguration = async (dir: string): Promise<boolean> =>
    !tree || holdsRoot(await namesIn(tree, dir.replace(/\/?\.terragrunt-stack\/.*/, "") || "."));
  const listed = (dir: string, workspace: string): boolean =>
    configuredWorkspaces(dir, settings).includes(workspace);
  return {
    async originOf({ dir, workspace }: RootReport) {
      if (!tree || !(await holdsConfiguration(dir))) return {};
      return {
        dir,
        ...(workspace && listed(dir, workspace) && { workspace, config: settings.file }),
      };
    },
    async isGone({ dir, workspace, config }: Memory) {
      if (dir === undefined) return false;
      if (!(await holdsConfiguration(dir))) return true;
      return workspace !== undefined && config === settings.file && !listed(dir, workspace);
    },
  };
}
