import { styleText } from "node:util";
import type { Diagnostic, Report, RootReport } from "../report/report.ts";
import { byUrgency, CATEGORIES, ofKind, symbolOf } from "./categories.ts";
import { type DiffLine, outputLines, resourceLines } from "./diff-lines.ts";
import { visible } from "./escape.ts";
import { findingBlock, gutter, type Paint, previewBlock, type Style } from "./text-findings.ts";
import { titleOf } from "./title.ts";
import { effects, engineNames, formatCount, headline, locationOf, policyLine } from "./wording.ts";

const STYLES: Record<string, Style> = {
  "+": "green",
  "-": "red",
  "~": "yellow",
  "-/+": "magenta",
  "+/-": "magenta",
  "#": "dim",
};

/** The report for a terminal or a log. Denials and the verdict come last, where the eye lands. */
export function renderText(report: Report, colour: boolean): string {
  const paint: Paint = (style, text) =>
    colour ? styleText(style, text, { validateStream: false }) : text;
  const verdictStyle = ({ pass: "green", blocked: "red", error: "red" } as const)[report.verdict];
  const blocks = [
    ...byUrgency(report).flatMap((root) => rootBlocks(root, paint)),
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

function rootBlocks(root: RootReport, paint: Paint): string[] {
  const state = root.status === "changed" ? effects([root]) || "changed" : root.status;
  const partial =
    root.status === "failed" && root.changes.length > 0 ? ", the changes below are incomplete" : "";
  const about = [state + partial, ...engineNames([root])].join(" · ");
  const blocks = [
    `${paint(["bold", "underline"], `Root ${visible(root.name)}`)}  ${paint("dim", about)}`,
    ...root.diagnostics.map((diagnostic) => diagnosticBlock(diagnostic, paint)),
  ];
  const line = (indent: string, { mark, text }: DiffLine): string => {
    const style = STYLES[mark];
    return style ? paint(style, `${indent}${mark} ${text}`) : `${indent}  ${text}`;
  };
  for (const { kind, title } of CATEGORIES) {
    const changes = ofKind(root, kind);
    if (changes.length === 0) continue;
    const entries = changes.map((change) => {
      const symbol = symbolOf(change);
      const head = `${paint(STYLES[symbol] ?? "cyan", symbol.padStart(3))} ${paint("bold", titleOf(change))}`;
      return [head, ...resourceLines(change).map((body) => line("      ", body))].join("\n");
    });
    blocks.push(
      `${paint("bold", `${title} (${formatCount(changes.length)})`)}\n${entries.join("\n")}`,
    );
  }
  if (root.outputs.length > 0) {
    const lines = root.outputs.flatMap(outputLines).map((body) => line("  ", body));
    blocks.push(
      `${paint("bold", `Outputs (${formatCount(root.outputs.length)})`)}\n${lines.join("\n")}`,
    );
  }
  return [...blocks, ...root.findings.toReversed().map((finding) => findingBlock(finding, paint))];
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
