import { posix } from "node:path";
import { pathFrom } from "../files.ts";
import type { Disk } from "../repo/disk.ts";
import { isWithin, tidy } from "../repo/paths.ts";
import type { Options } from "../settings/options.ts";
import { holdsRoot, isSettingsFile } from "../terraform/config/file-names.ts";
import { type Change, filesReadBy } from "./affected.ts";
import type { Checkout } from "./checkout.ts";
import { isExcluded, type Root } from "./configured.ts";
import type { Deployable } from "./deployable.ts";
import { deployablesAt, findDeployables } from "./find/search.ts";
import {
  isCdktfFile,
  isEngineFile,
  isFolder,
  isNoInfrastructure,
  readByWorkflows,
} from "./no-infrastructure.ts";
import type { Project } from "./project.ts";
import { pathsInVariables } from "./variable-paths.ts";

const DOWNLOADS = /(?:^|\/)\.(?:terraform|terragrunt-cache|terragrunt-stack)\//;

/** What a selection rests on. */
export interface RootSearch {
  /** The roots that were found or named, excluded or not. */
  found: Deployable[];
  /** The same with all that they read, which a search with no base leaves out. */
  withReads: () => Promise<Deployable[]>;
  disk: Disk;
  /** The folders that the config names one by one. */
  listed: string[];
  /** Those that the run would plan if they were affected. */
  inRun: Root[];
  chosen: Root[];
  /** Affected roots of the run's own folders that it leaves to another job. */
  leftOut: Root[];
  deleted: string[];
  change: Change | undefined;
  checkout: Checkout;
  /** Git does not track some of the chosen roots. */
  hasGenerated: boolean;
}

type ChangeSearch = RootSearch & { change: Change };

/** Each changed file is read by a chosen root, is plainly no infrastructure, or ends in one of these lists. */
export async function placeChangedFiles(
  search: ChangeSearch,
  options: Options,
  project: Project,
): Promise<Record<"unread" | "outside" | "excluded", string[]>> {
  const { change, chosen, found, checkout } = search;
  const { disk, files } = change;
  const { gate, context, code } = project;
  const dir = pathFrom(context.top, context.dir);
  const open = new Set(files);
  // Both take files off the list, and give those that were on it.
  const settle = (some: string[]): string[] => some.filter((file) => open.delete(file));
  const settleIf = (test: (file: string) => boolean): string[] => settle([...open].filter(test));

  settle(chosen.flatMap((root) => filesReadBy(root, change)));
  settleIf(belongsToNoRoot(search, project));

  const named = options.roots.length > 0;
  const all =
    named && open.size > 0
      ? [...found, ...(await findDeployables(dir, code.head, search.listed))]
      : found;
  const barred = all.filter(
    (root) => isExcluded(root.dir, gate) && root.affectedBy(files)?.startsWith("reads"),
  );
  const others = named ? all.filter((root) => !isExcluded(root.dir, gate)) : [];
  const outside = settle([
    ...search.leftOut.flatMap((root) => filesReadBy(root, change)),
    ...others.flatMap((root) => root.readAmong(files)),
  ]);
  settle(barred.flatMap((root) => root.readAmong(files)));
  const idle = search.inRun.filter((root) => !chosen.some(({ name }) => name === root.name));
  const given = open.size > 0 ? await pathsInVariables(idle, options, project) : [];
  const inVariables = settleIf(
    (file) =>
      given.some((path) => isWithin(file, path)) && !isEngineFile(file) && !isExcluded(file, gate),
  );
  const plain = [...open].filter((file) => isNoInfrastructure(file, disk));
  const passedOn = await readByWorkflows(plain, code.head.tree);
  settle(plain.filter((file) => !passedOn.includes(file)));

  const mayHoldResources = (file: string): boolean => isEngineFile(file) || isFolder(file, disk);
  const excluded = settleIf((file) =>
    [file, posix.dirname(file)].some((path) => isExcluded(path, gate)),
  )
    .filter(mayHoldResources)
    .map((file) => (isEngineFile(file) ? posix.dirname(file) : file));
  const removed = [...open].filter(
    (file) => !isOnDisk(file, disk) && !checkout.absent.includes(file),
  );
  if (removed.length > 0) settle(await readInBase(removed, search, project));

  outside.push(...settleIf((file) => !isWithin(file, dir)).filter(mayHoldResources));
  // A job for some roots may lack the others' files, and a job for one environment has its own var files.
  if (named) outside.push(...settleIf((file) => !isOnDisk(file, disk)));
  if (options.workspace || options["var-file"].length + change.argumentFiles.length > 0)
    outside.push(...settleIf(isSettingsFile));
  return {
    unread: [...open, ...inVariables].sort(),
    outside: outside.sort(),
    excluded: [...barred.map((root) => root.dir), ...excluded],
  };
}

function isOnDisk(file: string, disk: Disk): boolean {
  return disk.has(posix.dirname(file), posix.basename(file));
}

/** The gate's files, the program that wrote a chosen root, and what lies about in a working tree. */
function belongsToNoRoot(
  { change: { disk }, checkout, hasGenerated }: ChangeSearch,
  { gate, settings }: Project,
): (file: string) => boolean {
  const { paths, data } = settings.config.policy;
  const gatePaths = [
    ...[gate.settings.file, settings.file].flatMap((file) => file ?? []),
    ...[...gate.policies, ...gate.data].flatMap(({ files }) => [...files.keys()]),
    ...[...(paths ?? []), ...data]
      .map((path) => tidy(posix.join(settings.home, path)))
      .filter((path) => path !== settings.home),
  ];
  return (file) => {
    const isUncommitted = checkout.tracked?.has(file) === false && isOnDisk(file, disk);
    if (isEngineFile(file)) return isUncommitted && DOWNLOADS.test(file);
    return (
      (isUncommitted && !isFolder(file, disk)) ||
      gatePaths.some((path) => isWithin(file, path)) ||
      (hasGenerated && isCdktfFile(file, disk))
    );
  };
}

/** A file that goes with the last use of it, or with its root, is accounted for by that root. */
async function readInBase(
  files: string[],
  { chosen, deleted, change }: ChangeSearch,
  { code }: Project,
): Promise<string[]> {
  if (!code.base) return [];
  const gone = deleted.filter((dir) => change.deleted.includes(dir));
  const dirs = [...chosen.map(({ dir, deployable }) => deployable.generatedBy ?? dir), ...gone];
  const before = await deployablesAt([...new Set(dirs)], code.base);
  const emptied = [...gone, ...before.flatMap(({ calls }) => calls.map(([, to]) => to))].filter(
    (folder) => folder !== "." && !holdsRoot(change.disk.names(folder)),
  );
  const goesWithFolder = (file: string): boolean =>
    (isSettingsFile(file) ? [...dirs, ...emptied] : emptied).some((dir) => isWithin(file, dir));
  return [...before.flatMap((root) => root.readAmong(files)), ...files.filter(goesWithFolder)];
}
