import { foldersUpFrom, pathFrom } from "../files.ts";
import { backticked, listOf } from "../phrases.ts";
import type { Disk } from "../repo/disk.ts";
import { childOf } from "../repo/paths.ts";
import { DEFAULT_POLICY_FOLDERS } from "../settings/gate.ts";
import { CONFIG_NAMES } from "../settings/load-config.ts";
import type { Options } from "../settings/options.ts";
import type { Project } from "./project.ts";

const MISPLACED_CONFIGS = CONFIG_NAMES.flatMap((name) => [`.${name}`, `.github/${name}`]);

interface PlannedRoots {
  dirs: string[];
  disk: Disk;
  /** Whether one of them reads one of these files. */
  readsAny?: (files: string[]) => Promise<boolean>;
}

/**
 * The search for a config and for policies goes up from the working directory. Those that lie further
 * down, or under another name, look as if they judged a root and do not.
 */
export async function unusedGateWarnings(
  { dirs, disk, readsAny }: PlannedRoots,
  options: Options,
  { context, settings, gate }: Project,
): Promise<string[]> {
  if (dirs.length === 0) return [];
  const searched = foldersUpFrom(pathFrom(context.top, context.dir));
  const below = [...new Set(dirs.flatMap(foldersUpFrom))]
    .filter((folder) => !searched.includes(folder))
    .sort();
  const pathsIn = (folders: string[], names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => childOf(folder, name)));

  const configs = [
    ...pathsIn(below, CONFIG_NAMES),
    ...(settings.file ? [] : pathsIn(searched, MISPLACED_CONFIGS)),
  ].filter((file) => !options.config && disk.isFile(file));

  const isChosen =
    options.policy.length > 0 ||
    [settings, gate.settings].some(({ config }) => config.policy.paths);
  const policies: string[] = [];
  for (const path of pathsIn(isChosen ? [] : below, DEFAULT_POLICY_FOLDERS)) {
    if (disk.names(path).length === 0) continue;
    const files = disk
      .folders(path)
      .flatMap((folder) => pathsIn([folder], [...disk.names(folder)]))
      .filter((file) => file.endsWith(".rego"));
    // Rego that a root reads is something that it deploys.
    if (files.length > 0 && !(await readsAny?.(files))) policies.push(path);
  }

  return [
    configs.length > 0 &&
      `This run did not read ${listOf(configs, backticked)}, so no policy or setting there applied. ` +
        'It takes the nearest plumbline.yml at or above the working directory. Change "working-directory", or name the file to use in "config".',
    policies.length > 0 &&
      `The Rego in ${listOf(policies, backticked)} judged nothing, as it lies below the working directory. ` +
        'Change "working-directory", or list the policies to run under "policy.paths" in plumbline.yml.',
  ].flatMap((warning) => (warning ? context.secrets.scrubKnown(warning) : []));
}
