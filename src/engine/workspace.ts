import { resolve } from "node:path";
import { readTextOrEmpty } from "../files.ts";
import { hasError } from "../report/build.ts";
import type { Diagnostic } from "../report/report.ts";
import { usualDataDir } from "../tools/environment.ts";
import { ToolError } from "../tools/tool.ts";
import { wordsForBackend } from "./arguments.ts";
import { init, listWorkspaces } from "./commands.ts";
import { localWorkspaces, recordLocalBackend } from "./local-backend.ts";
import type { PlanRequest } from "./request.ts";
import type { EngineRun } from "./run.ts";
import type { Session } from "./session.ts";
import { readBackend } from "./state-address.ts";

const NO_DEFAULT = /Currently selected workspace .* does not exist|workspace mapping strategy/;
const MIGRATION = /state migration/i;
// The first has no workspaces. The others' belong to a whole organisation, and have no default.
const NOT_LISTED = new Set(["http", "remote", "cloud"]);

/** The workspace that the engine would use if a person ran it here. */
export async function selectedWorkspace(
  { workspace, dir }: Pick<PlanRequest, "workspace" | "dir">,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const named = workspace || env.TF_WORKSPACE;
  if (named) return named;
  const selected = (await readTextOrEmpty(resolve(dir, usualDataDir(env), "environment"))).trim();
  return selected === "" || selected === "default" ? undefined : selected;
}

/** Naming a missing workspace creates it, so init goes without the name wherever it can. */
export async function initWorkspace(
  session: Session,
  workspace: string | undefined,
  flags: string[] = [],
): Promise<Diagnostic[]> {
  const args = [...flags, ...wordsForBackend(session.args)];
  let diagnostics = await init(session, args);
  const wouldMigrate = diagnostics.some(({ summary, detail }) =>
    MIGRATION.test(`${summary} ${detail}`),
  );
  if (wouldMigrate && !session.delegate && (await recordLocalBackend(session)))
    diagnostics = await init(session, args);
  if (workspace === undefined || workspace === "default") return diagnostics;
  if (diagnostics.some(({ summary, detail }) => NO_DEFAULT.test(`${summary} ${detail}`))) {
    // HCP Terraform has no default workspace to start from.
    return init(session, args, workspace);
  }
  if (hasError(diagnostics)) return diagnostics;

  const listed = await listWorkspaces(session);
  if (hasError(listed.diagnostics) || listed.names.includes(workspace)) return listed.diagnostics;
  throw new ToolError(
    `The workspace ${JSON.stringify(workspace)} does not exist`,
    `Create it with "${session.engine.name} workspace new", or choose one of: ${listed.names.join(", ")}.`,
  );
}

/** For a run that names no workspace: a change can mean something else in each of the others. */
export async function noteOtherWorkspaces(session: Session, run: EngineRun): Promise<void> {
  const backend = await readBackend(session.dataDir);
  if (session.context.applying || NOT_LISTED.has(backend.type)) return;
  const all =
    backend.type === "local"
      ? await localWorkspaces(session.dir, backend)
      : (await listWorkspaces(session)).names;
  const others = all.filter((name) => name !== "default" && name !== run.workspace).sort();
  if (others.length === 0) return;
  run.otherWorkspaces = others;
  run.diagnostics.push({
    severity: "warning",
    summary: `This root has other workspaces, which were not planned: ${others.join(", ")}`,
    detail: `Only ${run.workspace ?? "default"} was. List those that count under workspaces in the root's entry in plumbline.yml.`,
  });
}
