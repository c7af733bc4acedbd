import { dirname, join } from "node:path";
import { tools } from "./catalog.mjs";
import { SetupError } from "./errors.mjs";
import { toolsDir, top } from "./paths.mjs";
import { putFirstOnPath } from "./search-path.mjs";

const log = { info: console.error, warn: console.error, group: (_title, work) => work() };

/** Installs a tool from its makers' releases, as the action does on a runner. */
export async function installWithPlumbline(name) {
  const { ensureTool } = await import("../../dist/tools.js");
  const { version } = tools[name];
  const env = { ...process.env, RUNNER_TOOL_CACHE: join(toolsDir, "releases") };
  try {
    const signal = new AbortController().signal;
    const { path } = await ensureTool(name, version, { env, log, signal, top });
    putFirstOnPath(dirname(path));
  } catch (error) {
    throw new SetupError(
      `${error.message}\nWith micromamba on PATH, ${name} comes from conda-forge instead.`,
    );
  }
}
