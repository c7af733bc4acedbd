import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { cli } from "../scripts/setup/paths.mjs";

/** Every value that gen-plan.mjs marks sensitive starts with this. */
const SECRET = "not-a-secret";

export async function generatePlan(dir, changes) {
  const file = join(dir, `plan-${changes}.json`);
  const generator = join(import.meta.dirname, "gen-plan.mjs");
  await execaNode(generator, [String(changes)], { stdout: { file }, buffer: { stdout: false } });
  return file;
}

/** The floor for any tool written for Node. */
export function readAndParse(plan) {
  const script = 'JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8"))';
  return { argv: [process.execPath, "--eval", script, plan] };
}

export function markdownReview(plan, flags = []) {
  const creates = JSON.parse(readFileSync(plan, "utf8")).resource_changes.filter(
    ({ change }) => change.actions.join() === "create",
  ).length;
  const count = new RegExp(`\\b(${creates}|${creates.toLocaleString("en-US")}) to create`);
  return {
    argv: [process.execPath, cli, "review", "--plan", plan, "--format", "markdown", ...flags],
    // Pass or blocked: either is a finished review.
    exitCodes: [0, 3],
    check(stdout, stderr) {
      ok(count.test(stdout), `The review does not say "${creates} to create", as the plan does.`);
      ok(!(stdout + stderr).includes(SECRET), `The review leaks a value with "${SECRET}" in it.`);
    },
  };
}
