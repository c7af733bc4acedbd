import { createInterface } from "node:readline";
import { execa } from "execa";
import { UserError } from "../../errors.ts";
import { minimalEnvironment } from "./sandbox.ts";

export interface Opa {
  path: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export interface OpaError {
  code: string;
  message: string;
  location?: { file?: string; row: number };
}

export interface OpaExit {
  ok: boolean;
  killed: boolean;
  timedOut: boolean;
  /** How it ended, as in "exit code 2". */
  ending: string;
  stdout: string;
  /** Empty when `onStderr` took it. */
  stderr: string;
}

interface OpaOptions {
  killAfterMs?: number;
  onStderr?: (line: string) => void;
}

/** opa starts before this returns. Throws only when cancelled, and after opa has ended. */
export async function runOpa(
  { path, env, signal }: Opa,
  args: string[],
  { killAfterMs, onStderr }: OpaOptions = {},
): Promise<OpaExit> {
  signal.throwIfAborted();
  const child = execa(path, args, {
    env: minimalEnvironment(env),
    extendEnv: false,
    stdin: "ignore",
    buffer: { stdout: true, stderr: !onStderr },
    cancelSignal: signal,
    timeout: killAfterMs,
    killSignal: "SIGKILL",
    reject: false,
  });
  if (onStderr) createInterface({ input: child.stderr }).on("line", onStderr);
  const result = await child;
  signal.throwIfAborted();
  return {
    ok: result.exitCode === 0,
    killed: result.isTerminated,
    timedOut: result.timedOut && result.isTerminated,
    ending: result.signal ?? result.code ?? `exit code ${result.exitCode}`,
    stdout: result.stdout ?? "",
    stderr: result.stderr ?? "",
  };
}

/** What opa printed under `--format json`, or nothing if it ended before it could. */
export function answerIn<T>(text: string): T | undefined {
  try {
    return JSON.parse(text) as T;
  } catch {
    return undefined;
  }
}

/** The errors of `opa parse` or `opa check`. */
export function errorsOf(exit: OpaExit): OpaError[] {
  if (exit.ok) return [];
  const errors = answerIn<{ errors?: OpaError[] }>(exit.stderr)?.errors;
  if (errors?.length) return errors;
  throw brokenOpa(exit);
}

export function brokenOpa({ ending }: OpaExit): UserError {
  return new UserError(
    `opa ended without an answer (${ending}). Check that "opa version" works here and that the machine has memory to spare.`,
  );
}
