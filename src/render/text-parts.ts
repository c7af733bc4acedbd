import type { styleText } from "node:util";
import type { DiffLine } from "./diff-lines.ts";
import { inertLines } from "./escape.ts";

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

const STYLES: Record<string, Style> = {
  "+": "green",
  "-": "red",
  "~": "yellow",
  "-/+": "magenta",
  "+/-": "magenta",
  "#": "dim",
};

export function gutter(text: string): string[] {
  return inertLines(text).map((line) => `  │ ${line}`.trimEnd());
}

export function diffLine(indent: string, { mark, text }: DiffLine, paint: Paint): string {
  const style = STYLES[mark];
  return style ? paint(style, `${indent}${mark} ${text}`) : `${indent}  ${text}`;
}

export function entryBlock(symbol: string, title: string, lines: DiffLine[], paint: Paint): string {
  const head = `${paint(STYLES[symbol] ?? "cyan", symbol.padStart(3))} ${paint("bold", title)}`;
  return [head, ...lines.map((line) => diffLine("      ", line, paint))].join("\n");
}
