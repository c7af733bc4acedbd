import { appendFile, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Log } from "../log.ts";
import { inertJson, inertLines, visible } from "../render/escape.ts";
import { renderMarkdown } from "../render/markdown/review.ts";
import { renderText } from "../render/text.ts";
import type { Report, Summary } from "../report/report.ts";
import type { Secrets } from "../secrets/secrets.ts";

const SUMMARY_LIMIT = 1024 * 1024;
const ANNOTATIONS_PER_LEVEL = 10;

export function runnerLog(secrets: Secrets): Log {
  const safe = (text: string): string => inertLines(secrets.scrub(text)).join("\n");
  return {
    info: (text) => core.info(safe(text)),
    warn: (text) => core.warning(safe(text)),
    group: (title, work) => core.group(visible(secrets.scrub(title)), work),
  };
}

export function logReport(report: Report): void {
  core.startGroup("Review");
  core.info(renderText(report, true).trimEnd());
  core.endGroup();
}

export function annotate(report: Report): void {
  const diagnostics = report.roots.flatMap((root) => root.diagnostics);
  // The runner shows ten of a level, and the job's own failure takes one.
  for (const [severity, emit] of [
    ["error", core.error],
    ["warning", core.warning],
  ] as const) {
    const ofLevel = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    for (const { summary, detail, file, line } of ofLevel.slice(0, ANNOTATIONS_PER_LEVEL - 1)) {
      const text = inertLines(detail ? `${summary}\n${detail}` : summary).join("\n");
      emit(text, { file: file && visible(file), startLine: line });
    }
  }
}

/** Writes the outputs that follow from the report, and the report file, whose path it returns. */
export async function writeOutputs(
  report: Report,
  reportDir: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const total = (count: keyof Summary): number =>
    report.roots.reduce((sum, root) => sum + root.summary[count], 0);
  core.setOutput("verdict", report.verdict);
  core.setOutput(
    "has-changes",
    report.roots.some(({ status }) => status === "changed"),
  );
  for (const count of ["add", "change", "destroy"] as const) core.setOutput(count, total(count));

  const dir = reportDir ?? (await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), "plumbline-report-")));
  await mkdir(dir, { recursive: true });
  const file = join(dir, "report.json");
  await writeFile(file, inertJson(report));
  core.setOutput("report", file);
  return file;
}

/** `notice` is Plumbline's own Markdown, shown first. */
export async function writeSummary(
  report: Report,
  notice: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  if (!env.GITHUB_STEP_SUMMARY) return;
  const lead = notice ? `> [!NOTE]\n> ${notice}\n\n` : "";
  const markdown = renderMarkdown(report, {
    limit: SUMMARY_LIMIT - Buffer.byteLength(lead),
    unit: "bytes",
    rest: "The job's log and the report file (the `report` output) hold everything.",
  });
  await appendFile(env.GITHUB_STEP_SUMMARY, lead + markdown);
}

export function setOutput(name: string, value: string): void {
  core.setOutput(name, value);
}

export function failJob(message: string): void {
  core.setFailed(inertLines(message).join("\n"));
}
