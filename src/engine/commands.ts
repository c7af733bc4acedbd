import semver from "semver";
import { pathFrom } from "../files.ts";
import type { Diagnostic } from "../report/report.ts";
import { catalog } from "../tools/catalog.ts";
import { wordsForPlan, wordsForVariables } from "./arguments.ts";
import { messageReader } from "./messages.ts";
import { initProgress, planProgress } from "./progress.ts";
import { runCommand, type Session } from "./session.ts";

const EARLY_VARIABLES_SINCE = { tofu: "1.8.0", terraform: "1.15.5" };

export function init(session: Session, args: string[], workspace?: string): Promise<Diagnostic[]> {
  const { TF_CLI_ARGS, TF_CLI_ARGS_init } = session.context.env;
  return inGroup(session, "init", () =>
    runCommand(session, {
      name: "init",
      args: ["-input=false", "-lock=false", ...wordsForVariables(session.args), ...args],
      env: { TF_CLI_ARGS, TF_CLI_ARGS_init, TF_WORKSPACE: workspace },
      stdout: { onLine: (line) => logProgress(session, initProgress(line)) },
    }),
  );
}

export function plan(
  session: Session,
  planFile: string,
  workspace?: string,
): Promise<Diagnostic[]> {
  const { TF_CLI_ARGS, TF_CLI_ARGS_plan } = session.context.env;
  const lock = `-lock=${session.context.applying ?? false}`;
  const fixed = ["-json", "-input=false", lock, "-detailed-exitcode"];
  // An interrupted OpenTofu saves local state, which would otherwise land in the checkout.
  const files = [`-out=${planFile}`, `-state-out=${planFile}.tfstate`];
  return inGroup(session, "plan", () =>
    runCommand(session, {
      name: "plan",
      args: [...fixed, ...files, ...wordsForPlan(session.args)],
      env: { TF_CLI_ARGS, TF_CLI_ARGS_plan, TF_WORKSPACE: workspace },
      ...messageReader((message) => logProgress(session, planProgress(message))),
      // Whether there are changes is read from the plan, since 2 can also mean none.
      passingCodes: [0, 2],
    }),
  );
}

/** Writes a saved plan, or else the state, to `jsonFile`. */
export function show(
  session: Session,
  source: string[],
  jsonFile: string,
  workspace?: string,
): Promise<Diagnostic[]> {
  return runCommand(session, {
    name: "show",
    args: ["-json", ...earlyVariables(session), ...source],
    env: { TF_WORKSPACE: workspace },
    stdout: { file: jsonFile },
  });
}

export async function listWorkspaces(
  session: Session,
): Promise<{ names: string[]; diagnostics: Diagnostic[] }> {
  const names: string[] = [];
  const diagnostics = await runCommand(session, {
    name: "workspace list",
    args: session.engine.name === "tofu" ? earlyVariables(session) : [],
    stdout: { onLine: (line) => names.push(...(/^[* ] (\S+)$/.exec(line)?.slice(1) ?? [])) },
  });
  return { names, diagnostics };
}

/** Newer engines read variables outside a plan too, for backends, module sources and encryption. */
function earlyVariables({ engine, args }: Session): string[] {
  return semver.gte(engine.version, EARLY_VARIABLES_SINCE[engine.name])
    ? wordsForVariables(args)
    : [];
}

export function inGroup<T>(session: Session, command: string, work: () => Promise<T>): Promise<T> {
  const { engine, dir, context } = session;
  const title = `${catalog[engine.name].title} ${engine.version} ${command}`;
  return context.log.group(`${title} in ${pathFrom(context.top, dir)}`, work);
}

function logProgress({ context }: Session, line: string | undefined): void {
  if (line) context.log.info(line);
}
