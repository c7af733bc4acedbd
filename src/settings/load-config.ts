import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../errors.ts";
import { isInside, pathFrom, readText } from "../files.ts";
import { type Config, configSchema } from "./config.ts";

const NAMES = ["plumbline.yml", "plumbline.yaml"];

export interface LoadedConfig {
  config: Config;
  /** The folder that its paths and globs start from. */
  home: string;
}

/** Reads `given`, or else the nearest config file from `dir` up to `top`. All are absolute. */
export async function loadConfig(
  given: string | undefined,
  dir: string,
  top: string,
): Promise<LoadedConfig> {
  const file = given ?? nearestConfig(dir, top);
  if (file === undefined) return { config: configSchema.parse({}), home: top };
  const shown = isInside(top, file) ? pathFrom(top, file) : file;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(
      `The config file ${shown} does not exist. Correct the path, or leave it out to use the defaults.`,
    );
  }
  const { parseConfig } = await import("./parse-config.ts");
  return { config: parseConfig(shown, await readText(file)), home: homeOf(file, top) };
}

function nearestConfig(dir: string, top: string): string | undefined {
  const found = NAMES.map((name) => join(dir, name)).find((file) => existsSync(file));
  return (
    found ?? (dir === top || !isInside(top, dir) ? undefined : nearestConfig(dirname(dir), top))
  );
}

function homeOf(file: string, top: string): string {
  if (!isInside(top, file)) return top;
  const folder = dirname(file);
  return basename(folder) === ".github" ? dirname(folder) : folder;
}
