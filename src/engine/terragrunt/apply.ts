import { copyFile } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { readTextOrEmpty, unlessMissing } from "../../files.ts";
import { applyPlan, type SavedPlan } from "../apply.ts";
import type { Session } from "../session.ts";
import type { Applied } from "../types.ts";

const RESCUED_STATE = "errored.tfstate";

interface BackendRecord {
  backend?: { type?: string; config?: { path?: string | null; workspace_dir?: string | null } };
}

/** The unit runs in a private copy, which is removed afterwards. No state may go with it. */
export async function applyUnit(
  session: Session,
  plan: SavedPlan & { reader: Session },
  signal: AbortSignal,
): Promise<Applied> {
  const copy = plan.reader;
  const record = await readTextOrEmpty(join(copy.dataDir, "terraform.tfstate"));
  const { type = "local", config } = (JSON.parse(record || "{}") as BackendRecord).backend ?? {};
  const place = (plan.workspace ?? "default") === "default" ? config?.path : config?.workspace_dir;
  if (type === "local" && !isAbsolute(place ?? "")) {
    const summary =
      "This unit keeps its state in Terragrunt's working copy, where it would be lost";
    const detail =
      "Nothing was applied. Give the unit a remote_state block, or a local backend with an absolute path.";
    return { steps: [], diagnostics: [{ severity: "error", summary, detail }] };
  }
  try {
    return await applyPlan(session, plan, signal);
  } finally {
    // The engine writes this when the backend refuses the new state.
    await unlessMissing(copyFile(join(copy.dir, RESCUED_STATE), join(session.dir, RESCUED_STATE)));
  }
}
