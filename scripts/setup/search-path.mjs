import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { tools } from "./catalog.mjs";
import { toolsDir } from "./paths.mjs";
import { outputOf } from "./run.mjs";

export function isOnPath(program) {
  return process.env.PATH.split(delimiter).some((dir) => existsSync(join(dir, program)));
}

/** Whether PATH has the tool at the tested major.minor or later. */
export function isUsableOnPath(name) {
  const { version, versionArgs = ["--version"], hidesVersion } = tools[name];
  if (hidesVersion) return false;
  // The first line only: later ones name the versions of other things, such as Go.
  const found = outputOf(name, versionArgs)?.match(/^.*?(\d+)\.(\d+)\.\d+/);
  if (!found) return false;
  const [major, minor] = version.split(".").map(Number);
  return (Number(found[1]) - major || Number(found[2]) - minor) >= 0;
}

export function putFirstOnPath(dir) {
  process.env.PATH = dir + delimiter + process.env.PATH;
}

/** Puts one program on PATH without its neighbours, such as a conda environment's python. */
export function exposeAlone(program) {
  const link = join(toolsDir, "bin", basename(program), basename(program));
  if (!existsSync(link)) {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(relative(dirname(link), program), link);
  }
  putFirstOnPath(dirname(link));
}
