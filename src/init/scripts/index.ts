import { addTo, groupsOf } from "../../group.ts";
import { listOf } from "../../phrases.ts";
import { isWithin, relativeTo } from "../../repo/paths.ts";
import { isKnown } from "../../terraform/hcl/partial-paths.ts";
import { environmentName, hasWord, isStageName } from "../layout/names.ts";
import { looksSecret } from "../looks-secret.ts";
import {
  type FolderDrafts,
  type InitNotes,
  inWords,
  type RootDraft,
  rootDraft,
} from "../root-draft.ts";
import type { Survey } from "../survey.ts";
import { runsByHand } from "./by-hand.ts";
import { carryOver, type Sighting } from "./carry-over.ts";
import type { Deployment } from "./deployment.ts";
import { addOrder } from "./order.ts";
import { parseWorkflow, type ScriptRun, workflowFiles, workflowRuns } from "./workflows.ts";

/**
 * Adds what the workflows, Makefiles and shell scripts give each root. Returns the expression, such
 * as `secrets.TOKEN`, that they use for each of the job's variables.
 */
export async function addFromScripts(
  folders: FolderDrafts,
  survey: Survey,
  notes: InitNotes,
): Promise<Map<string, string>> {
  const inWorkflows = workflowRuns(survey);
  // In a workflow, an init with no plan is that of a validation or a destroy.
  for (const run of inWorkflows)
    run.deployments = run.deployments.filter(({ reaches }) => reaches !== "init");
  const unread = workflowFiles(survey).filter(
    (file) =>
      /\b(?:terraform|tofu|terragrunt|make)\b/.test(survey.text(file) ?? "") &&
      !parseWorkflow(survey.text(file)),
  );
  if (unread.length > 0)
    notes.notCarriedOver.push(
      `Not read, since it is no valid workflow: ${listOf(unread, String)}.`,
    );
  addEnvironments(folders, inWorkflows, survey);
  const drafts = [...folders.values()].flat();
  const names = new Set(drafts.flatMap(({ environment }) => environment ?? []));
  const deployed = sightingsOf(inWorkflows, folders, survey);
  const byHand = sightingsOf(runsByHand([...names], survey), folders, survey);
  // What the workflows do is what counts.
  const sightings = new Map([...byHand, ...deployed]);

  const expressions = await carryOver(drafts, sightings, survey, notes);
  addOrder(sightings, survey);
  // A "production" that no workflow deploys must wait for the same reviewers as the others.
  for (const namesakes of groupsOf(drafts, ({ environment }) => environment)) {
    const [only, another] = new Set(
      namesakes.flatMap(({ githubEnvironment }) => githubEnvironment ?? []),
    );
    for (const draft of namesakes)
      if (draft.environment && !another && !deployed.has(draft)) draft.githubEnvironment ??= only;
  }
  const files = new Set([...sightings.values()].flat().map(({ run }) => run.file));
  if (files.size > 0)
    notes.found.push(`Settings and order, read from ${listOf([...files], String)}.`);

  const applying = [...deployed.values()]
    .flat()
    .filter(({ deployment }) => deployment.reaches === "apply");
  if (applying.length > 0) {
    const idle = drafts.filter((draft) => !deployed.has(draft));
    notes.toFillIn.push(
      `Turn off the apply in ${listOf([...new Set(applying.map(({ run }) => run.file))], String)} once Plumbline applies. Its other steps are not carried over.`,
    );
    if (idle.length > 0)
      notes.toFillIn.push(
        `No workflow was seen to deploy ${listOf(idle, inWords, 10)}. Take out of the config what a merge must not apply.`,
      );
  }
  const unseen = workflowFiles(survey).filter(
    (file) => !applying.some(({ run }) => run.file === file) && appliesElsewhere(file, survey),
  );
  if (unseen.length > 0)
    notes.toFillIn.push(
      `Turn off the apply in ${listOf(unseen, String)} once Plumbline applies. It runs in an action or workflow that was not read, so compare its settings with the config.`,
    );
  return expressions;
}

/** Whether a workflow hands its apply to another repository's action or workflow. */
function appliesElsewhere(file: string, survey: Survey): boolean {
  return Object.values(parseWorkflow(survey.text(file))?.jobs ?? {})
    .flatMap((job) => [job, ...job.steps])
    .some(
      ({ uses = "", with: inputs }) =>
        !uses.startsWith("./") &&
        /terraform|tofu|terragrunt/i.test(uses) &&
        !/\/plumbline/i.test(uses) &&
        (hasWord(uses.replace(/@.*/, ""), "apply") || Object.values(inputs).includes("apply")),
    );
}

/** For a folder with no files of its own that a workflow deploys to several states. */
function addEnvironments(folders: FolderDrafts, runs: ScriptRun[], { roots }: Survey): void {
  const all = runs.flatMap((run) => run.deployments.map((deployment) => ({ run, deployment })));
  for (const { dir } of roots.filter(({ kind }) => kind === "plain")) {
    const [only] = folders.get(dir) ?? [];
    if (!only || only.environment !== undefined) continue;
    const own = all.filter(({ deployment }) => deployment.dir === dir);
    const stateOf = ({ deployment: { workspace, backend } }: Sighting): string =>
      [
        workspace,
        ...["bucket", "storage_account_name", "key", "prefix"].map((key) => backend.get(key)),
      ].join(" ");
    const states = groupsOf(own, stateOf).filter(([first]) => isKnown(stateOf(first)));
    const names = states.map(([first]) => {
      const { labels, githubEnvironment } = first.run;
      const others = states.filter(([other]) => other !== first).map(([other]) => stateOf(other));
      const telling = labels.filter(
        (label) =>
          hasWord(stateOf(first), label) && !others.every((other) => hasWord(other, label)),
      );
      return (
        telling.find(isStageName) ??
        telling[0] ??
        githubEnvironment ??
        first.deployment.workspace ??
        labels.find(isStageName)
      );
    });
    const usable = names
      .filter((name) => name !== undefined)
      .filter((name) => !looksSecret("", name));
    if (states.length < 2 || new Set(usable).size < states.length) continue;
    folders.set(
      dir,
      usable.map((name) =>
        rootDraft(dir, { ...structuredClone(only), environment: environmentName(name) }),
      ),
    );
  }
}

function sightingsOf(
  runs: ScriptRun[],
  folders: FolderDrafts,
  { roots }: Survey,
): Map<RootDraft, Sighting[]> {
  const units = roots.filter(({ kind }) => kind === "terragrunt").map(({ dir }) => dir);
  const sightings = new Map<RootDraft, Sighting[]>();
  for (const run of runs) {
    for (const deployment of run.deployments) {
      const isUnits = !roots.some(({ dir, kind }) => dir === deployment.dir && kind === "plain");
      const dirs = isUnits
        ? units.filter((dir) => isWithin(dir, deployment.dir))
        : [deployment.dir];
      // A target that only runs init still shows the backend.
      if (deployment.reaches === "init" && deployment.backend.size === 0 && !deployment.workspace)
        continue;
      for (const dir of dirs) {
        const draft = draftOf(deployment, run, folders.get(dir) ?? []);
        if (draft) addTo(sightings, draft, { run, deployment });
      }
    }
  }
  return sightings;
}

/** The one root of the folder that a deployment is of. */
function draftOf(
  deployment: Deployment,
  { labels }: ScriptRun,
  drafts: RootDraft[],
): RootDraft | undefined {
  if (drafts[0]?.environment === undefined) return drafts[0];
  const files = [...deployment.varFiles, ...deployment.backendFiles];
  if (!files.every(isKnown)) return undefined;
  const given = files.map((file) => relativeTo(deployment.dir, file));
  const has = (draft: RootDraft, file: string): boolean =>
    draft.varFiles.includes(file) || draft.backendConfig.includes(file);
  const telling = given.filter((file) => drafts.filter((draft) => has(draft, file)).length === 1);
  const isOfNone = given.length > 0 && drafts.some(({ varFiles }) => varFiles.length > 0);
  const fitting = drafts.filter((draft) =>
    telling.length > 0
      ? telling.some((file) => has(draft, file))
      : !isOfNone && [deployment.workspace, ...labels].includes(draft.environment),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
