import { closeSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { UserError } from "../../errors.ts";
import { textToParse } from "../../memory.ts";
import type { RawPlan } from "../../plan/format.ts";
import { parsePlan } from "../../plan/parse.ts";

// About 65,000 resources. Node's longest string is twice this.
const PLAN_LIMIT_MIB = 256;

/** `name` is what messages call the file. */
export async function readPlanJson(path: string, name: string): Promise<RawPlan> {
  checkPlanFile(path, name);
  return parsePlan(name, textToParse(await readFile(path), `The plan ${name}`));
}

export function checkPlanFile(path: string, name: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  const refuse = (cause: string): UserError =>
    new UserError(`Cannot read the plan ${name}: ${cause}`);
  if (!found)
    throw refuse("it does not exist. Check the path, and that the step that writes it ran first.");
  if (!found.isFile())
    throw refuse('it is not a regular file. Pass the file that "plan -out" or "show -json" wrote.');
  if (found.size > PLAN_LIMIT_MIB * 2 ** 20) {
    const size = Math.ceil(found.size / 2 ** 20);
    throw refuse(
      `it is too large: ${size} MiB, and the limit is ${PLAN_LIMIT_MIB} MiB. Split the root into smaller ones.`,
    );
  }
}

/** What `plan -out` writes: a zip, OpenTofu's encrypted envelope, or a reference to a remote run. */
export function isSavedPlan(path: string): boolean {
  const head = Buffer.alloc(200);
  const file = openSync(path, "r");
  readSync(file, head);
  closeSync(file);
  return /^PK|^\{\s*"(?:meta|encrypted_data|remote_plan_format)"/.test(head.toString("latin1"));
}
