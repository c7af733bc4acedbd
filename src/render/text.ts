import { styleText } from "node:util";
import { formatCount, locationOf } from "../phrases.ts";
import { exitCodeOf, isIncomplete } from "../report/build.ts";
import type { Diagnostic, Report, RootReport } from "../report/report.ts";
import { changesThat, outcomeText, PROGRESS_TITLES, progressNote } from "./apply-text.ts";
import { byUrgency, CATEGORIES, ofKind, symbolOf } from "./categories.ts";
import { outputLines } from "./diff-lines.ts";
import { causeCounts, driftState } from "./drift-lines.ts";
import { visible } from "./escape.ts";
import { deltaLines } from "./insight-text.ts";
import { listChanges } from "./listing.ts";
import { deletedText, notesOn } from "./notes.ts";
import { driftBlocks } from "./text-drift.ts";
import { findingBlock, previewBlock } from "./text-findings.ts";
import { insightBlocks, overviewBlocks } from "./text-insights.ts";
import { diffLine, entryBlock, gutter, type Paint } from "./text-parts.ts";
import { titleOf } from "./title.ts";
import { effects, engineNames, headline, policyLine } from "./wording.ts";

/** The report for a terminal or a log. Denials and the verdict come last, where the eye lands. */
export function renderText(report: Report, colour: boolean): string {
  const paint: Paint = (style, text) =>
    colour ? styleText(style, text, { validateStream: false }) : text;
  const verdictStyle =
    report.verdict !== "pass" ? "red" : exitCodeOf(report) === 0 ? "green" : "yellow";
  const blocks = [
    ...byUrgency(report).flatMap((root) => rootBlocks(root, report.mode === "drift", paint)),
    ...(report.mode ? [] : overviewBlocks(report, paint)),
    ...(report.deletedRoots ?? []).map((dir) =>
      diagnosticBlock({ severity: "warning", summary: `${dir} ${deletedText}` }, paint),
    ),
    ...(report.gateChange ? [previewBlock(report.gateChange, paint)] : []),
    ...(report.errors ?? []).map((summary) =>
      diagnosticBlock({ severity: "error", summary }, paint),
    ),
    [paint(["bold", verdictStyle], headline(report)), policyLine(report)]
      .filter(Boolean)
      .join("\n"),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function rootBlocks(root: RootReport, isDrift: boolean, paint: Paint): string[] {
  const about = [
    isDrift ? causeCounts([root]) || driftState(root) : stateOf(root),
    ...engineNames([root]),
  ].join(" · ");
  return [
    `${paint(["bold", "underline"], `Root ${visible(root.name)}`)}  ${paint("dim", about)}`,
    ...root.diagnostics.map((diagnostic) => diagnosticBlock(diagnostic, paint)),
    ...notesOn(root, isDrift).map((note) => `${paint(["bold", "cyan"], "Note:")} ${visible(note)}`),
    ...(isDrift ? driftBlocks(root, paint) : planBlocks(root, paint)),
    ...root.findings.toReversed().map((finding) => findingBlock(finding, paint)),
  ];
}

function stateOf(root: RootReport): string {
  if (root.outcome) return outcomeText(root, visible);
  if (root.status === "changed") return effects([root]) || "changed";
  return isIncomplete(root) && root.changes.length > 0
    ? "failed, the changes below may be incomplete"
    : root.status;
}

function planBlocks(root: RootReport, paint: Paint): string[] {
  if (!root.outcome) return [...changeBlocks(root, paint), ...insightBlocks(root, paint)];
  if (root.outcome !== "refused") {
    return PROGRESS_TITLES.toReversed().flatMap(([progress, title]) => {
      const entries = changesThat(progress, root).map((change) =>
        entryBlock(symbolOf(change), titleOf(change, progressNote(change)), [], paint),
      );
      return countedBlock(title, entries.length, entries, paint);
    });
  }
  const lines = root.differences ? deltaLines(root.differences, false, String).flatMap(gutter) : [];
  const heading = paint("bold", "How it differs from the reviewed plan");
  return [
    ...changeBlocks(root, paint),
    ...(lines.length > 0 ? [[heading, ...lines].join("\n")] : []),
  ];
}

function countedBlock(title: string, count: number, lines: string[], paint: Paint): string[] {
  return count > 0
    ? [[paint("bold", `${title} (${formatCount(count)})`), ...lines].join("\n")]
    : [];
}

function changeBlocks(root: RootReport, paint: Paint): string[] {
  const { listed } = listChanges([root]);
  const resources = CATEGORIES.flatMap(({ kind, title }) => {
    const entries = listed
      .filter((item) => item.kind === kind)
      .map((item) =>
        entryBlock(item.symbol, item.title(), [...item.keys(Infinity), ...item.lines()], paint),
      );
    return countedBlock(title, ofKind(root, kind).length, entries, paint);
  });
  const outputs = root.outputs.flatMap(outputLines).map((line) => diffLine("  ", line, paint));
  return [...resources, ...countedBlock("Outputs", root.outputs.length, outputs, paint)];
}

function diagnosticBlock(diagnostic: Diagnostic, paint: Paint): string {
  const label =
    diagnostic.severity === "error"
      ? paint(["bold", "red"], "Error:")
      : paint(["bold", "yellow"], "Warning:");
  const place = [locationOf(diagnostic), diagnostic.address].filter(Boolean).join(", ");
  const rest = [place && `at ${place}`, diagnostic.detail].flatMap((text) =>
    text ? gutter(text) : [],
  );
  return [`${label} ${visible(diagnostic.summary)}`, ...rest].join("\n");
}
