import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { isWithin, leavesTop, tidy } from "../repo/paths.ts";
import type { LoadedConfig } from "../settings/load-config.ts";
import type { RootEntry } from "../settings/root-entry.ts";
import { isGlob, matchesFrom } from "./patterns.ts";

// The entries of `roots` in the config, and which of them apply to a folder and to each of its roots.

export function entriesFor(dir: string, { config, home }: LoadedConfig): RootEntry[] {
  return config.roots.filter((entry) => matchesFrom(home, entry.dir, dir));
}

/** The folders at or under `dir` that the config names one by one, with no wildcard. */
export function listedFolders(dir: string, { config, home }: LoadedConfig): string[] {
  return config.roots
    .filter((entry) => !isGlob(entry.dir))
    .map((entry) => tidy(posix.join(home, entry.dir)))
    .filter((folder) => !leavesTop(folder) && isWithin(folder, dir));
}

/** The environments or workspaces that an entry lists. Each ends the name of a root. */
export function listedBy({ environments, workspaces }: RootEntry): string[] {
  return [...environments.keys(), ...workspaces];
}

/** Those that the config lists for a folder. */
export function listedSuffixes(dir: string, settings: LoadedConfig): string[] {
  const listing = entriesFor(dir, settings).filter((entry) => listedBy(entry).length > 0);
  const kept = listing.filter(
    (entry, i) => !listing.slice(i + 1).some((later) => narrows(later, entry)),
  );
  return [...new Set(kept.flatMap(listedBy))];
}

/** An exception to a glob that lists only some of its workspaces. Environments only add up. */
function narrows(later: RootEntry, earlier: RootEntry): boolean {
  return (
    isGlob(earlier.dir) &&
    tidy(earlier.dir) !== tidy(later.dir) &&
    later.environments.size === 0 &&
    later.workspaces.every((workspace) => earlier.workspaces.includes(workspace))
  );
}

/** The entries that list the suffix, and those that list none. No root gets another's files. */
export function entriesOfRoot(
  dir: string,
  suffix: string | undefined,
  settings: LoadedConfig,
): RootEntry[] {
  const entries = entriesFor(dir, settings);
  const lists = (entry: RootEntry): boolean => listedBy(entry).some((one) => one === suffix);
  if (!entries.some(lists)) return entries;
  return entries.filter((entry) => lists(entry) || listedBy(entry).length === 0);
}

/** Refuses entries that leave in doubt how a root is to be planned. */
export function checkEntries(dir: string, suffix: string, settings: LoadedConfig): void {
  const entries = entriesFor(dir, settings);
  const placeOf = (entry: RootEntry): string =>
    settings.placeOf(["roots", settings.config.roots.indexOf(entry)]);
  const listing = entries.filter(({ workspaces }) => workspaces.length > 0);
  const other = entries.find(({ environments }) => environments.size > 0);
  if (listing[0] && other)
    throw new UserError(
      `${placeOf(other)} gives ${dir} environments, and ${placeOf(listing[0])} gives it workspaces. ` +
        'A folder has one or the other. List only environments, with workspace: "{environment}".',
    );

  const own = listing.filter(({ workspaces }) => workspaces.includes(suffix));
  const hasFiles = listing.some((entry) => entry["var-files"].length > 0);
  if (own.length === 0 && listing.length > 1 && hasFiles)
    throw new UserError(
      `No entry of "roots" lists the workspace ${suffix} for ${dir}, so its var files are not known. ` +
        `Add it to one of them: ${listing.map(placeOf).join(", ")}.`,
    );
  const kept = entriesOfRoot(dir, suffix, settings);
  for (const entry of own) {
    const later = kept.slice(kept.indexOf(entry) + 1).find((one) => overrules(one, entry));
    if (later)
      throw new UserError(
        `${placeOf(later)}: this entry lists no workspace, so its var files would overrule those that ${placeOf(entry)} gives ${dir}:${suffix}. ` +
          'List its "workspaces". If the files are for every workspace, move the entry above the other.',
      );
  }
}

/** An exception for some of a glob's folders is meant to overrule it. For the same folders, it is a slip. */
function overrules(later: RootEntry, earlier: RootEntry): boolean {
  return (
    later.workspaces.length === 0 &&
    earlier["var-files"].length > 0 &&
    later["var-files"].some((file) => !/\{(?:workspace|environment)\}/.test(file)) &&
    (!isGlob(earlier.dir) || tidy(earlier.dir) === tidy(later.dir))
  );
}
