import { spawnSync } from "node:child_process";
import { SetupError } from "./errors.mjs";

/** Runs one step of the set-up, with all its output on stderr. */
export function runStep(program, args, { cwd, remedy }) {
  const { status, signal, error } = spawnSync(program, args, { cwd, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  const cause = error?.message ?? signal ?? `exit code ${status}`;
  throw new SetupError(`"${program} ${args.join(" ")}" failed (${cause}). ${remedy}`);
}

/** What the program prints on stdout, or undefined when it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}
