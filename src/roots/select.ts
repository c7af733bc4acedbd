import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { pathFrom } from "../files.ts";
import { addTo } from "../group.ts";
import { listOf } from "../phrases.ts";
import { Disk } from "../repo/disk.ts";
import type { Tree } from "../repo/tree.ts";
import { withoutEmpty } from "../report/fields.ts";
import type { Account, Diagnostic, MovedRoot } from "../report/report.ts";
import type { Gate } from "../settings/gate.ts";
import type { Context } from "../settings/job.ts";
import type { Options } from "../settings/options.ts";
import { givenInputs, parsePlanArguments } from "../terraform/arguments.ts";
import type { HeadAndBase } from "../terraform/config/head-and-base.ts";
import { accountOf } from "./account.ts";
import { type Change, whyAffected } from "./affected.ts";
import {
  absentFolders,
  incompleteRoots,
  isUntracked,
  readCheckout,
  refuseAbsentReads,
  refuseAbsentRoots,
} from "./checkout.ts";
import { isExcluded, namedFolders, type Root, rootsOf } from "./configured.ts";
import { deletedRoots, differingConfiguration, hiddenRoots, holdsCode } from "./deleted.ts";
import type { Deployable } from "./deployable.ts";
import { listedFolders, listedSuffixes } from "./entries.ts";
import { splitByBranch } from "./environments/branches.ts";
import { type Granted, grantedVariables, grantOf } from "./environments/grants.ts";
import { takeoversOf } from "./environments/takeovers.ts";
import { everyRoot } from "./every-root.ts";
import { deployablesAt, findDeployables, type SearchOptions } from "./find/search.ts";
import { rootName, splitRootName, suffixOf } from "./names.ts";
import { compareStates } from "./neighbours.ts";
import { orderOf } from "./order/graph.ts";
import { Links, type RootLinks } from "./order/links.ts";
import { matchesFrom } from "./patterns.ts";
import type { Project } from "./project.ts";
import { rootsInScope } from "./scope.ts";

export interface ChosenRoot extends Root, Granted {
  /** Completes "It …". */
  reason: string;
  /** The roots that read its outputs. */
  readBy: string[];
  /** Set when its state is also another root's. It must not be planned. */
  sharedState?: Diagnostic | undefined;
  /** The job's variables that some root takes by name. */
  grantedVariables: string[];
  links: RootLinks;
}

export interface Selection {
  chosen: ChosenRoot[];
  /** Affected roots that another branch applies. */
  onOtherBranches: ChosenRoot[];
  /** Roots that the change deletes. */
  deleted: string[];
  moved: MovedRoot[];
  /** For every root of the repository, the names of those that go directly before it. It has no cycle. */
  graph: Map<string, string[]>;
  /** What the chosen roots do not cover. */
  account: () => Promise<Account>;
}

/** Finds the roots, and with a base keeps those that the change can affect. */
export async function selectRoots(options: Options, project: Project): Promise<Selection> {
  const { context, base, code, settings, gate } = project;
  const { top } = context;
  const dir = pathFrom(top, context.dir);
  const files = await base?.changedFiles();
  const isKept = (folder: string): boolean => !isExcluded(folder, gate);

  const touched = files ?? (base ? await differingConfiguration(base.tree, code.head.tree) : []);
  const listed = [settings, gate.settings].flatMap((one) => listedFolders(dir, one));
  const checkout = await readCheckout(project, files);
  const gone = (await goneFolders(touched, dir, listed, code)).filter(isKept);
  const named = options.roots.length > 0;
  const covers = (pattern: string, folder: string): boolean =>
    [pattern, splitRootName(pattern).dir].some((one) => matchesFrom(dir, one, folder));
  const isNamed = (folder: string): boolean =>
    options.roots.some((pattern) => covers(pattern, folder));
  refuseAbsentRoots((await absentFolders(checkout, code.head)).filter(isNamed).filter(isKept));
  const disk = new Disk(top);
  // What roots read is much of the search, and is set only against changed or missing files.
  const skipsReads = !named && !code.base && checkout.needed.length === 0;
  const deployables = named
    ? await deployablesAt(
        await namedFolders(options.roots, context.dir, top, (pattern) =>
          gone.some((folder) => covers(pattern, folder)),
        ),
        code.head,
      )
    : await discoverRoots(dir, touched, listed, code, { disk, skipsReads });
  const withReads = async (): Promise<Deployable[]> =>
    skipsReads ? findDeployables(dir, code.head, listed, { disk }) : deployables;
  const incomplete = named ? [] : await incompleteRoots(checkout, dir, listed, project);
  refuseAbsentRoots(
    incomplete.filter(
      (folder) => isKept(folder) && !deployables.some((found) => found.dir === folder),
    ),
  );
  const deleted = gone.filter((folder) => !named || isNamed(folder));
  if (deployables.length === 0 && deleted.length === 0) throw noRoots(options);

  const kept = deployables.filter((found) => isKept(found.dir));
  refuseAbsentReads(kept, checkout, dir);
  const groups = kept.map((found) => rootsOf(found, options, settings, context));
  if (groups.length === 0 && deployables.length > 0 && !base) {
    throw new UserError(
      `Every root here is under "exclude" in the config, so nothing would be planned: ${listOf(deployables, (root) => root.dir)}. Name another folder, or change "exclude".`,
    );
  }
  const readers = new Map<string, string[]>();
  for (const found of deployables)
    for (const source of found.dependsOn) addTo(readers, source, found.dir);

  if (base) deleted.push(...(await droppedRoots(groups, options, gate, base.tree)));

  const change: Change | undefined = files && {
    top,
    disk,
    files,
    deleted: gone,
    argumentFiles: argumentFiles(options, context),
    settings,
    baseSettings: gate.settings,
  };
  const untracked = new Set<Deployable>();
  // Without git, each answer is a request to GitHub, so it is asked only of what the user names.
  for (const found of change ? kept : [])
    if (
      (checkout.tracked || named || listed.includes(found.dir)) &&
      (await isUntracked(found, checkout, project))
    )
      untracked.add(found);
  const reasonFor = (root: Root, group: Root[]): string | undefined => {
    const always = untracked.has(root.deployable) ? "is not tracked by git" : undefined;
    if (change) return whyAffected(root, group, change) ?? always;
    if (base) return "may be affected: the changed files are too many or unknown";
    return named ? 'is named in "roots"' : root.deployable.because;
  };
  const inRun = rootsInScope(groups.flat(), options, dir);
  const isInRun = new Set(inRun);
  const affected = groups.flatMap((group) =>
    group.flatMap((root) => {
      const reason = reasonFor(root, group);
      return reason === undefined ? [] : [{ root, reason }];
    }),
  );
  const leftOut = affected.map(({ root }) => root).filter((root) => !isInRun.has(root));
  const chosen = affected
    .filter(({ root }) => isInRun.has(root))
    .map(({ root, reason }) => ({ ...root, reason, readBy: readers.get(root.dir) ?? [] }));
  const all = await everyRoot(inRun, deployables, options, project);
  const order = await orderOf({ all, chosen, absent: checkout.absent }, options, project);
  const states = await compareStates({ all, inRun, chosen, deleted }, options, project);
  const takeovers = await takeoversOf({ all, chosen, gone }, states, options, project);
  const search = { found: deployables, listed, inRun, chosen, leftOut, deleted, change, checkout };
  const granted = grantedVariables(gate);
  const links = new Links(order, project, {
    all,
    moved: states.moved,
    isAffected: (root) => {
      const siblings = all.filter((other) => other.dir === root.dir);
      return isKept(root.dir) && base !== undefined && reasonFor(root, siblings) !== undefined;
    },
  });
  const completed = chosen.map(async (root) => ({
    ...root,
    links: links.of(root),
    ...(await grantOf(root, takeovers.get(root.name), project)),
    grantedVariables: granted,
    sharedState: states.sharedStates.get(root.name),
  }));
  const sorted = (await Promise.all(completed)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const byBranch = await splitByBranch(sorted, kept, project);
  return {
    async account() {
      const hasGenerated = untracked.size > 0;
      const account = await accountOf(
        { ...search, disk, withReads, hasGenerated },
        options,
        project,
      );
      const warnings = [...(account.warnings ?? []), ...order.warnings];
      return { ...account, ...byBranch.account, ...withoutEmpty({ warnings }) };
    },
    chosen: byBranch.own,
    onOtherBranches: byBranch.others,
    deleted: states.deleted.sort(),
    moved: states.moved,
    graph: order.graph,
  };
}

async function goneFolders(
  touched: string[],
  dir: string,
  listed: string[],
  { head, base }: HeadAndBase,
): Promise<string[]> {
  if (!base) return [];
  const gone = new Set(await deletedRoots(touched, dir, head, base));
  const folders = new Set(touched.map((file) => posix.dirname(file)));
  for (const folder of listed.filter((one) => folders.has(one)))
    if (!(await holdsCode(head.tree, folder)) && (await holdsCode(base.tree, folder)))
      gone.add(folder);
  return [...gone];
}

/** A change must not take a root out of sight, as by deleting its backend. */
async function discoverRoots(
  dir: string,
  touched: string[],
  listed: string[],
  { head, base }: HeadAndBase,
  options: SearchOptions,
): Promise<Deployable[]> {
  const found = await findDeployables(dir, head, listed, options);
  if (!base) return found;
  const known = new Set(found.map((one) => one.dir));
  const hidden = await hiddenRoots(touched, dir, known, head, base);
  return [...found, ...(await deployablesAt(hidden, head))];
}

/** An environment or workspace that the config no longer lists is orphaned like a deleted folder. */
async function droppedRoots(
  groups: Root[][],
  options: Options,
  gate: Gate,
  base: Tree,
): Promise<string[]> {
  const dropped: string[] = [];
  for (const group of groups) {
    const [first] = group;
    if (!first || first.deployable.kind === "stack") continue;
    if (options.workspace && !first.environment) continue;
    const kept = group.map((root) => suffixOf(root) ?? root.workspace ?? "default");
    const lost = listedSuffixes(first.dir, gate.settings).filter((one) => !kept.includes(one));
    if (lost.length > 0 && (await holdsCode(base, first.deployable.generatedBy ?? first.dir)))
      dropped.push(...lost.map((suffix) => rootName(first.dir, suffix)));
  }
  return dropped;
}

function argumentFiles(options: Options, { env }: Context): string[] {
  const { "backend-config": backendConfig, "plan-args": planArgs } = options;
  return givenInputs(parsePlanArguments({ backendConfig, planArgs }, env)).files;
}

function noRoots(options: Options): UserError {
  return new UserError(
    `There is no root in ${options["working-directory"] ?? "this folder"}: no folder with a backend, cloud or provider block, ` +
      'no Terragrunt unit and no .tf file. Check the path, or name the folders with "roots". In a workflow, check out the repository first.',
  );
}
