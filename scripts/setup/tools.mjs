import { join } from "node:path";
import { tools } from "./catalog.mjs";
import { condaPrefix, installFromConda } from "./conda.mjs";
import { SetupError } from "./errors.mjs";
import { installWithPlumbline } from "./installer.mjs";
import { exposeAlone, isOnPath, isUsableOnPath } from "./search-path.mjs";

/** Makes each tool reachable through this process's PATH. */
export async function ensureTools(names) {
  const missing = names.filter((name) => !isUsableOnPath(name));
  if (installFromConda(missing.map((name) => [tools[name].conda, tools[name].version]))) {
    for (const name of missing) exposeAlone(join(condaPrefix, "bin", name));
    return;
  }
  // With no better source, a program that cannot tell its version is taken on trust.
  const absent = missing.filter((name) => !(tools[name].hidesVersion && isOnPath(name)));
  const manual = absent.filter((name) => !tools[name].installer);
  if (manual.length > 0) throw new SetupError(howToGet(manual));
  for (const name of absent) await installWithPlumbline(name);
}

/** Makes one engine reachable, whichever is nearer to hand, and returns its name. */
export async function ensureEngine() {
  const engine = ["tofu", "terraform"].find(isUsableOnPath);
  if (engine) return engine;
  await ensureTools(["tofu"]);
  return "tofu";
}

function howToGet(names) {
  return [
    "These tools are not on PATH, or are older than the tested version:",
    ...names.map((name) => `  ${name} ${tools[name].version}, from ${tools[name].source}`),
    "Install them, or install micromamba (https://mamba.readthedocs.io) and they are fetched for you.",
  ].join("\n");
}
