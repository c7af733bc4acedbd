import semver from "semver";
import type { Diagnostic } from "../report/report.ts";
import { catalog } from "./catalog.ts";
import { pathFrom } from "./files.ts";
import { diagnosticOfMessage, parsePlanMessage } from "./messages.ts";
import { initProgress, planProgress } from "./progress.ts";
import { runCommand, type Session } from "./session.ts";

export function init(session: Session, args: string[], workspace?: string): Promise<Diagnostic[]> {
  const { TF_CLI_ARGS, TF_CLI_ARGS_init } = session.context.env;
  return inGroup(session, "init", () =>
    runCommand(session, {
      name: "init",
      args: ["-input=false", "-lock=false", ...session.variables, ...args],
      env: { TF_CLI_ARGS, TF_CLI_ARGS_init, TF_WORKSPACE: workspace },
      stdout: { onLine: (line) => logProgress(session, initProgress(line)) },
    }),
  );
}

export function plan(
  session: Session,
  planFile: string,
  args: string[],
  workspace?: string,
): Promise<Diagnostic[]> {
  const { TF_CLI_ARGS, TF_CLI_ARGS_plan } = session.context.env;
  const reported: Diagnostic[] = [];
  const onLine = (line: string): void => {
    const message = parsePlanMessage(line);
    if (!message) return;
    const diagnostic = diagnosticOfMessage(message);
    if (diagnostic) reported.push(diagnostic);
    logProgress(session, planProgress(message));
  };
  const fixed = ["-json", "-input=false", "-lock=false", "-detailed-exitcode=false"];
  return inGroup(session, "plan", () =>
    runCommand(session, {
      name: "plan",
      args: [...fixed, `-out=${planFile}`, ...args],
      env: { TF_CLI_ARGS, TF_CLI_ARGS_plan, TF_WORKSPACE: workspace },
      stdout: { onLine },
      reported,
    }),
  );
}

export function show(
  session: Session,
  planFile: string,
  jsonFile: string,
  workspace?: string,
): Promise<Diagnostic[]> {
  return runCommand(session, {
    name: "show",
    args: ["-json", ...earlyVariables(session), planFile],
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
    args: earlyVariables(session),
    stdout: { onLine: (line) => names.push(...(/^[* ] (\S+)$/.exec(line)?.slice(1) ?? [])) },
  });
  return { names, diagnostics };
}

/** OpenTofu reads variables in every command, for backends, module sources and encryption. */
function earlyVariables({ engine, variables }: Session): string[] {
  return engine.name === "tofu" && semver.gte(engine.version, "1.8.0") ? variables : [];
}

function inGroup<T>(session: Session, command: string, work: () => Promise<T>): Promise<T> {
  const { engine, dir, context } = session;
  const title = `${catalog[engine.name].title} ${engine.version} ${command}`;
  return context.log.group(`${title} in ${pathFrom(context.top, dir)}`, work);
}

function logProgress({ context, mask }: Session, line: string | undefined): void {
  if (line) context.log.info(mask(line));
}
