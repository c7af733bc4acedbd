import { styleText } from "node:util";
import type { Log } from "../log.ts";
import { clip, inertLines, visible } from "../render/escape.ts";
import { renderReport } from "../render/formats.ts";
import { buildReport, exitCodeOf } from "../report/build.ts";
import type { Report } from "../report/report.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { type CliOptions, cliOptions, formatAmong, parseOptions } from "../settings/options.ts";
import { cancellation, contextOf, type Job } from "./context.ts";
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
    const format = formatAmong(options, ["text", "markdown", "json", "sarif"]);
    const report = await command(options, job);
    // Only the commit tells a stale shard from a current one.
    if (report.shard)
      report.commit = (
        await (await import("../discover/git.ts")).headAndParents(contextOf(options, job).dir)
      )[0];
    // styleText knows whether stdout takes colour, with NO_COLOR and FORCE_COLOR.
    const output = renderReport(report, format, styleText("red", "x") !== "x");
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
  let statusLine = "";
  const drawStatus = (text: string): void => {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    process.stderr.write(
      styleText("dim", clip(visible(text), process.stderr.columns || 80), {
        stream: process.stderr,
      }),
    );
  };
  const info = (text: string): void => {
    drawStatus("");
    for (const line of inertLines(secrets.scrub(text))) process.stderr.write(`${indent}${line}\n`);
    drawStatus(statusLine);
  };
  return {
    info,
    status(text) {
      statusLine = text;
      drawStatus(text);
    },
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
