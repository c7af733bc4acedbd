import { posix } from "node:path";
import { Disk } from "../../repo/disk.ts";
import { childOf } from "../../repo/paths.ts";
import { namesIn } from "../../repo/tree.ts";
import {
  holdsRoot,
  isConfigFile,
  isDeploymentFile,
  isStackFile,
  isUnitFile,
  UNIT_FILES,
  UNIT_STACK_FILE,
} from "../../terraform/config/file-names.ts";
import { localCalls, type Modules } from "../../terraform/config/modules.ts";
import type { Body } from "../../terraform/hcl/parse.ts";
import type { Deployable } from "../deployable.ts";
import type { RepoFiles } from "../reads/reached-modules.ts";
import { type RootCandidate, toDeployables } from "./candidate.ts";
import { managesResources, type RootEvidence, readPlain, rootEvidence } from "./plain.ts";
import { isSample } from "./samples.ts";
import { readStack } from "./stack.ts";
import { readUnit } from "./terragrunt.ts";
import { readUnitStack } from "./terragrunt-stack.ts";

export type SearchOptions = Partial<Pick<RepoFiles, "disk" | "skipsReads">>;

/**
 * Every root at or under `dir`, and the `listed` folders whatever they hold. Where the search finds
 * none, `dir` is one if it holds configuration.
 */
export async function findDeployables(
  dir: string,
  modules: Modules,
  listed: string[] = [],
  { disk = new Disk(modules.tree.top), skipsReads = false }: SearchOptions = {},
): Promise<Deployable[]> {
  const repository = { modules, disk, skipsReads };
  const found: RootCandidate[] = [];
  const strengths = new Map<string, RootEvidence["strength"]>();
  const templates = new Set<string>();
  const called = new Set<string>();

  for (const folder of disk.folders(dir)) {
    const names = disk.names(folder);
    if (!holdsRoot(names)) continue;
    if (names.some(isConfigFile)) {
      // An example's call shows that a folder is a module as well as any other does.
      for (const call of localCalls(await modules.at(folder)))
        if (call.dir !== folder) called.add(call.dir);
    }
    if (await isSample(folder, dir, modules.tree)) continue;
    if (names.includes(UNIT_STACK_FILE)) {
      const stack = await readUnitStack(folder, repository);
      if (!(await needsValues(folder, UNIT_STACK_FILE, repository))) found.push(...stack.units);
      for (const template of stack.templates) templates.add(template);
    } else if (names.some(isUnitFile)) {
      if (await needsValues(folder, "terragrunt.hcl", repository)) templates.add(folder);
      found.push(await readUnit({ dir: folder, home: folder }, repository));
    } else if (names.some(isDeploymentFile)) {
      found.push(await readStack(folder, repository));
    } else {
      const evidence = await rootEvidence(folder, modules);
      if (!evidence) continue;
      strengths.set(folder, evidence.strength);
      found.push(await readPlain(folder, evidence.because, repository));
    }
  }

  const calleesOf = (roots: RootCandidate[]): string[] =>
    roots.flatMap(({ calls }) => calls.map(([, to]) => to));
  for (const callee of calleesOf(found)) called.add(callee);
  const sourced = new Set(calleesOf(found.filter(({ kind }) => kind !== "plain")));
  const included = new Set(found.flatMap(({ includes = [] }) => includes));
  const parts = await linkedParts(found, repository);
  const roots = found.filter((root) => {
    if (root.generatedBy !== undefined) return !templates.has(root.generatedBy);
    const isIncluded = UNIT_FILES.some((name) => included.has(childOf(root.dir, name)));
    if (root.kind === "terragrunt") return !templates.has(root.dir) && !isIncluded;
    if (parts.has(root.dir)) return false;
    // A backend may have a state behind it even if the folder is called too, and a needless plan
    // is the lesser harm. An empty one in a unit's source is there for Terragrunt to fill in.
    const strength = strengths.get(root.dir);
    if (strength === "empty backend") return !sourced.has(root.dir);
    return strength !== "weak" || !called.has(root.dir);
  });
  if (roots.length === 0 && holdsRoot(disk.names(dir)))
    roots.push(...(await readAsRoot(dir, "holds configuration", repository)));
  for (const folder of listed) {
    if (holdsRoot(disk.names(folder)) && !roots.some((root) => root.dir === folder))
      roots.push(...(await readAsRoot(folder, "is listed in the config", repository)));
  }
  return toDeployables(roots);
}

/** The folders that only hold files which roots link to, such as a shared backend. */
async function linkedParts(
  found: RootCandidate[],
  { disk, modules }: RepoFiles,
): Promise<Set<string>> {
  const parts = new Set<string>();
  for (const { dir } of found) {
    for (const name of disk.links(dir).filter(isConfigFile)) {
      const home = posix.dirname(disk.follow(childOf(dir, name)).real);
      if (home !== dir && !(await managesResources(home, modules))) parts.add(home);
    }
  }
  return parts;
}

/** Folders that the user named, taken as roots whatever they hold. */
export async function deployablesAt(dirs: string[], modules: Modules): Promise<Deployable[]> {
  const repository = { modules, disk: new Disk(modules.tree.top) };
  const found: RootCandidate[] = [];
  for (const dir of dirs) found.push(...(await readAsRoot(dir, "was named as a root", repository)));
  return toDeployables(found);
}

async function readAsRoot(
  dir: string,
  because: string,
  repository: RepoFiles,
): Promise<RootCandidate[]> {
  const names = await namesIn(repository.modules.tree, dir);
  if (names.includes(UNIT_STACK_FILE)) return (await readUnitStack(dir, repository)).units;
  if (names.some(isUnitFile)) return [await readUnit({ dir, home: dir }, repository)];
  if (names.some(isStackFile)) return [await readStack(dir, repository)];
  return [await readPlain(dir, because, repository)];
}

/** Whether a file is a catalogue's template, which only a stack can complete. */
async function needsValues(
  dir: string,
  name: string,
  { disk, modules }: RepoFiles,
): Promise<boolean> {
  if (disk.has(dir, "terragrunt.values.hcl")) return false;
  const uses = ({ attributes, blocks }: Body): boolean =>
    blocks.some(uses) ||
    [...attributes.values()].some(
      ({ source }) =>
        /(?:^|[=,(:?]\s*|\$\{)values\.\w/.test(source) && !/\btry\(|\bfor\s/.test(source),
    );
  const body = await modules.file(childOf(dir, name));
  return body !== undefined && uses(body);
}
