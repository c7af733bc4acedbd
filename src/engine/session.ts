import { hasError } from "../report/build.ts";
import type { Diagnostic } from "../report/report.ts";
import type { PlanArguments } from "../terraform/arguments.ts";
import { childEnvironment } from "../tools/environment.ts";
import { type Invocation, runProcess } from "../tools/process.ts";
import type { Engine } from "./choose.ts";
import { describeExit, normalizeDiagnostic } from "./diagnostics.ts";
import { parseTextErrors } from "./messages.ts";
import type { EngineContext } from "./request.ts";

/** What the commands of one run in one root share. */
export interface Session {
  engine: Engine;
  dir: string;
  /** The engine's TF_DATA_DIR, absolute. */
  dataDir: string;
  args: PlanArguments;
  context: EngineContext;
  /** Runs the commands in place of the engine, as Terragrunt does. */
  delegate?: (command: EngineCommand, signal: AbortSignal) => Promise<Diagnostic[]>;
}

export interface EngineCommand {
  /** Such as `plan` or `workspace list`. */
  name: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  stdout: Invocation["stdout"];
  /** What the command reported on stdout. It is read once the command has ended. */
  reported?: Diagnostic[];
  passingCodes?: number[];
}

export function withEnvironment(session: Session, added: NodeJS.ProcessEnv): Session {
  return { ...session, context: { ...session.context, env: { ...session.context.env, ...added } } };
}

/** The result holds an error exactly when the command failed, whatever its exit code. */
export async function runCommand(session: Session, command: EngineCommand): Promise<Diagnostic[]> {
  const { engine, dir, dataDir, context, delegate } = session;
  if (delegate) return delegate(command, context.signal);
  const args = [...command.name.split(" "), "-no-color", ...command.args];
  const exit = await runProcess(engine.path, args, {
    cwd: dir,
    env: { ...childEnvironment(context.env), PWD: dir, TF_DATA_DIR: dataDir, ...command.env },
    signal: context.signal,
    holdsLock: context.applying,
    stdout: command.stdout,
  });
  const raw = [...(command.reported ?? []), ...parseTextErrors(exit.stderr)];
  const diagnostics = raw.map((one) => normalizeDiagnostic(session, one));
  const explained =
    (command.passingCodes ?? [0]).includes(exit.code ?? -1) ||
    (!exit.killedBy && hasError(diagnostics));
  return explained ? diagnostics : [...diagnostics, describeExit(engine, command.name, exit)];
}
