import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { toolsDir } from "./paths.mjs";

const claims = join(toolsDir, "lock");

/**
 * Lets one process at a time set up this checkout. Each writes a claim named after its process id
 * and goes on only if it then sees no other live one, so a killed run blocks nobody.
 */
export async function withSetupLock(work) {
  const claim = join(claims, String(process.pid));
  mkdirSync(claims, { recursive: true });
  for (let tries = 1; ; tries++) {
    writeFileSync(claim, "");
    const rival = readdirSync(claims)
      .map(Number)
      .find((pid) => pid !== process.pid && isAlive(pid));
    if (rival === undefined) break;
    rmSync(claim);
    if (tries === 20) {
      console.error(`Waiting for process ${rival} to finish its set-up. If it is not a run of`);
      console.error(`this project, remove ${join(claims, String(rival))}.`);
    }
    await sleep(50 + Math.random() * 100);
  }
  try {
    return await work();
  } finally {
    rmSync(claim);
  }
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
