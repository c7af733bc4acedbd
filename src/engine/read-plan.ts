import { join } from "node:path";
import { hasError } from "../report/build.ts";
import { show } from "./commands.ts";
import type { Session } from "./session.ts";
import type { EngineRun } from "./types.ts";

export async function readPlan(
  session: Session,
  planFile: string,
  run: EngineRun,
  scratch: string,
): Promise<void> {
  const jsonFile = join(scratch, "plan.json");
  const errors = await show(session, planFile, jsonFile, run.workspace);
  if (!hasError(errors)) run.planJson = jsonFile;
  // That a failed plan cannot be shown either would only distract from why it failed.
  else if (!hasError(run.diagnostics)) run.diagnostics.push(...errors);
}
