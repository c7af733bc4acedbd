import { statSync } from "node:fs";
import { resolve } from "node:path";
import picomatch from "picomatch";
import { glob } from "tinyglobby";
import { UserError } from "../errors.ts";
import { pathFrom } from "../files.ts";
import type { RootIdentity } from "../report/build.ts";
import type { Config } from "../settings/config.ts";
import type { LoadedConfig } from "../settings/load-config.ts";
import type { Options } from "../settings/options.ts";
import { configFilesIn } from "./config-files.ts";

/** One folder in one workspace. */
export interface Root extends RootIdentity {
  path: string;
  varFiles: string[];
}

export async function listRoots(
  options: Options,
  dir: string,
  top: string,
  loaded: LoadedConfig,
  gate: LoadedConfig,
): Promise<Root[]> {
  const given = await Promise.all(options.roots.map((pattern) => expand(pattern, dir)));
  const folders = given.length > 0 ? [...new Set(given.flat())] : [dir];
  const kept = folders.filter(
    (path) =>
      !gate.config.exclude.some((pattern) => covers(pattern, path, resolve(top, gate.home))),
  );
  if (kept.length === 0) {
    throw new UserError(
      'Every given folder is under "exclude" in the config, so nothing would be planned. Name another folder, or change "exclude".',
    );
  }
  return kept.flatMap((path) => rootsIn(path, top, options, loaded));
}

async function expand(pattern: string, dir: string): Promise<string[]> {
  const literal = resolve(dir, pattern);
  if (statSync(literal, { throwIfNoEntry: false })?.isDirectory()) return [literal];
  const matches = await glob(pattern, {
    cwd: dir,
    onlyDirectories: true,
    expandDirectories: false,
  });
  const folders = matches
    .map((match) => resolve(dir, match))
    .filter((path) => configFilesIn(path).length > 0);
  if (folders.length === 0) {
    throw new UserError(
      `"${pattern}" in "roots" matches no folder with .tf or .tofu files. Give paths from the working directory.`,
    );
  }
  return folders.sort();
}

function matches(pattern: string, path: string, home: string): boolean {
  return picomatch.isMatch(pathFrom(home, path), pattern.replace(/\/+$/, ""), { dot: true });
}

function covers(pattern: string, path: string, home: string): boolean {
  return matches(pattern, path, home) || matches(`${pattern.replace(/\/+$/, "")}/**`, path, home);
}

function entriesFor(dir: string, { config, home }: LoadedConfig): Config["roots"] {
  return config.roots.filter((entry) => matches(entry.dir, resolve("/", dir), resolve("/", home)));
}

/** `dir` starts from the repository's top. */
export function configuredWorkspaces(dir: string, settings: LoadedConfig): string[] {
  return (
    entriesFor(dir, settings).findLast(({ workspaces }) => workspaces.length > 0)?.workspaces ?? []
  );
}

function rootsIn(path: string, top: string, options: Options, settings: LoadedConfig): Root[] {
  const entries = entriesFor(pathFrom(top, path), settings);
  const listed = configuredWorkspaces(pathFrom(top, path), settings);
  const configured = listed.length > 0 ? listed : undefined;
  const workspaces = options.workspace
    ? [options.workspace]
    : [...new Set(configured ?? [undefined])];
  const dir = pathFrom(top, path);
  return workspaces.map((workspace) => ({
    name: workspace ? `${dir}:${workspace}` : dir,
    dir,
    workspace,
    path,
    varFiles: [...entries.flatMap((entry) => entry["var-files"]), ...options["var-file"]].map(
      (file) => file.replaceAll("{workspace}", () => workspace ?? "default"),
    ),
  }));
}
