import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFIX = "plumbline-run-";

/** A folder that only this user can read. A runner empties RUNNER_TEMP even after a hard kill. */
export async function createScratch(env: NodeJS.ProcessEnv): Promise<string> {
  // The engines resolve links in some of the paths that they record.
  return realpath(await mkdtemp(join(tempFolder(env), PREFIX)));
}

export function removeScratch(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
}

export function isScratchPath(path: string): boolean {
  return path.includes(PREFIX);
}

export function tempFolder(env: NodeJS.ProcessEnv): string {
  return env.RUNNER_TEMP || tmpdir();
}
