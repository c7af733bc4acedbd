import { styleText } from "node:util";
import type { Log } from "../log.ts";
import { inertLines } from "../render/escape.ts";
import { renderReport } from "../render/formats.ts";
import { buildReport, exitCodeOf } from "../report/build.ts";
import type { Report } from "../report/report.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { type CliOptions, cliOptions, parseOptions } from "../settings/options.ts";
import { cancellation, type Job } from "./context.ts";
import { explain } from "./failure.ts";

export interface Outcome {
  output: string;
  exitCode: number;
}

type Command = (options: CliOptions, job: Job) => Promise<Outcome>;

export function printingReport(
  command: (options: CliOptions, job: Job) => Promise<Report>,
): Command {
  return async (options, job) => {
    const report = await command(options, job);
    // styleText knows whether stdout takes colour, with NO_COLOR and FORCE_COLOR.
    const output = renderReport(report, options.format, styleText("red", "x") !== "x");
    return { output, exitCode: exitCodeOf(report) };
  };
}

/** Runs a command for the CLI: its report to stdout, all else to stderr. Returns the exit code. */
export async function runInTerminal(
  command: Command,
  flags: Record<string, unknown>,
): Promise<number> {
  const secrets = secretsOfEnvironment(process.env);
  const log = stderrLog(secrets);
  const job = { cwd: process.cwd(), env: process.env, log, signal: cancellation(), secrets };
  try {
    const options = parseOptions(cliOptions, flags, (name) => `--${name}`);
    const { output, exitCode } = await command(options, job);
    process.stdout.write(output);
    return exitCode;
  } catch (error) {
    const message = explain(error, secrets);
    log.info(`Error: ${message}`);
    // A program that reads the report must find a failure there, not an empty file.
    if (flags.format === "json")
      process.stdout.write(renderReport(buildReport([], { errors: [message] }), "json", false));
    return 1;
  }
}

function stderrLog(secrets: Secrets): Log {
  let indent = "";
  const info = (text: string): void => {
    for (const line of inertLines(secrets.scrub(text))) process.stderr.write(`${indent}${line}\n`);
  };
  return {
    info,
    warn: (text) => info(`Warning: ${text}`),
    async group(title, work) {
      info(title);
      indent = "  ";
      try {
        return await work();
      } finally {
        indent = "";
      }
    },
  };
}
