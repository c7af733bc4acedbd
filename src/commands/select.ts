import { posix } from "node:path";
import { whyAffected } from "../discover/affected.ts";
import type { Deployable } from "../discover/deployable.ts";
import { deletedRoots, deployablesAt, findDeployables, holdsRoot } from "../discover/find.ts";
import { Modules } from "../discover/modules.ts";
import { isExcluded, matchesFrom, namedFolders, type Root, rootsOf } from "../discover/roots.ts";
import { namesIn } from "../discover/tree.ts";
import { UserError } from "../errors.ts";
import { pathFrom } from "../files.ts";
import type { Options } from "../settings/options.ts";
import type { Code, Setting } from "./setting.ts";

export interface ChosenRoot extends Root {
  /** Completes "It …". */
  reason: string;
  /** The roots that read its outputs. */
  readBy: string[];
}

export interface Selection {
  chosen: ChosenRoot[];
  /** Roots that the change deletes. */
  deleted: string[];
}

/** Finds the roots, and with a base keeps those that the change can affect. */
export async function selectRoots(
  options: Options,
  { context, base, gates, code }: Setting,
): Promise<Selection> {
  const { top } = context;
  const dir = pathFrom(top, context.dir);
  const files = await base?.changedFiles();
  const isKept = (folder: string): boolean => !isExcluded(folder, gates.gate.settings);

  const gone = code.base
    ? (await deletedRoots(files ?? [], dir, code.head, code.base)).filter(isKept)
    : [];
  const names = (pattern: string): string[] =>
    gone.filter((folder) => matchesFrom(dir, pattern, folder));
  const named = options.roots.length > 0;
  const deployables = named
    ? await deployablesAt(
        await namedFolders(options.roots, context.dir, top, (pattern) => names(pattern).length > 0),
        code.head,
      )
    : await discovered(top, dir, files ?? [], code);
  const deleted = named ? [...new Set(options.roots.flatMap(names))].sort() : gone;
  if (deployables.length === 0 && deleted.length === 0) throw noRoots(options);

  const groups = deployables
    .filter((found) => isKept(found.dir))
    .map((found) => rootsOf(found, options, gates.settings, context));
  if (groups.length === 0 && deployables.length > 0 && !base) {
    throw new UserError(
      'Every root here is under "exclude" in the config, so nothing would be planned. Name another folder, or change "exclude".',
    );
  }
  const readers = new Map<string, string[]>();
  for (const found of deployables) {
    for (const source of found.dependsOn)
      readers.set(source, [...(readers.get(source) ?? []), found.dir]);
  }

  const argumentFiles = [
    ...options["backend-config"],
    ...options["plan-args"].map((arg) => arg.replace(/^--?var-file=/, "")),
  ];
  const change = files && {
    files,
    argumentFiles,
    settings: gates.settings,
    baseSettings: gates.gate.settings,
  };
  const reasonFor = (root: Root, group: Root[]): string | undefined => {
    if (change)
      return whyAffected(
        root,
        group.filter((other) => other !== root),
        change,
      );
    if (base) return "may be affected: the changed files are too many or unknown";
    return named ? 'is named in "roots"' : root.deployable.because;
  };
  const chosen = groups.flatMap((group) =>
    group.flatMap((root) => {
      const reason = reasonFor(root, group);
      return reason === undefined ? [] : [{ ...root, reason, readBy: readers.get(root.dir) ?? [] }];
    }),
  );
  return { chosen: chosen.sort((a, b) => (a.name < b.name ? -1 : 1)), deleted };
}

/** A change must not take a root out of sight, as by deleting its backend. */
async function discovered(
  top: string,
  dir: string,
  files: string[],
  code: Code,
): Promise<Deployable[]> {
  const found = await findDeployables(top, dir, code.head);
  if (!code.base) return found;
  const known = new Set(found.map((one) => one.dir));
  const unread = files.filter((file) => !known.has(posix.dirname(file)));
  const former = await deletedRoots(
    unread,
    dir,
    new Modules({ get: async () => undefined }),
    code.base,
  );
  const hidden: string[] = [];
  for (const folder of former)
    if (!known.has(folder) && holdsRoot(await namesIn(code.head.tree, folder))) hidden.push(folder);
  return [...found, ...(await deployablesAt(hidden, code.head))];
}

function noRoots(options: Options): UserError {
  return new UserError(
    `There is no root in ${options["working-directory"] ?? "this folder"}: no folder with a backend, cloud or provider block, ` +
      'no Terragrunt unit and no .tf file. Check the path, or name the folders with "roots". In a workflow, check out the repository first.',
  );
}
