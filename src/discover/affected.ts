import { posix } from "node:path";
import type { LoadedConfig } from "../settings/load-config.ts";
import { entriesFor, matchesFrom, type Root } from "./roots.ts";

export interface Change {
  files: string[];
  settings: LoadedConfig;
  baseSettings: LoadedConfig;
  /** Files that arguments name for every root, such as backend settings. From each root's folder. */
  argumentFiles: string[];
}

/** Why a change can alter a root's plan, or nothing. `siblings` are the folder's other workspaces. */
export function whyAffected(root: Root, siblings: Root[], change: Change): string | undefined {
  const { files, settings, baseSettings } = change;
  const named = [
    ...root.varFiles,
    ...change.argumentFiles.map((file) => posix.join(root.dir, file)),
  ];
  const read = named.find((file) => files.includes(file));
  if (read) return `reads ${read}`;
  const watched =
    root.watch.length > 0 &&
    files.find((file) =>
      root.watch.some((glob) =>
        [glob, posix.join(glob, "**")].some((form) => matchesFrom(settings.home, form, file)),
      ),
    );
  if (watched) return `watches ${watched}`;
  if (howPlanned(root.dir, settings) !== howPlanned(root.dir, baseSettings))
    return "has new settings in the config";

  // The engine loads these by itself, whichever workspace also names them.
  const others = siblings
    .flatMap(({ varFiles }) => varFiles)
    .filter((file) => !/(?:\.auto|(?:^|\/)terraform)\.tfvars(?:\.json)?$/.test(file));
  return root.deployable.affectedBy(
    others.length > 0 ? files.filter((file) => !others.includes(file)) : files,
  );
}

function howPlanned(dir: string, settings: LoadedConfig): string {
  return JSON.stringify(
    entriesFor(dir, settings).flatMap((entry) => [...entry.workspaces, ...entry["var-files"]]),
  );
}
