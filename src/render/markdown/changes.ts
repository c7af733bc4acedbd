import type { RootReport } from "../../report/report.ts";
import { CATEGORIES, type Category, OUTPUT_SYMBOLS, ofKind, symbolOf } from "../categories.ts";
import { type DiffLine, outputLines, resourceLines } from "../diff-lines.ts";
import { clip, fence, visible } from "../escape.ts";
import { formatCount, plural } from "../phrases.ts";
import { titleOf } from "../title.ts";
import type { Allowance } from "./fit.ts";

const TITLE_WIDTH = 600;
const CLIPPED_LINE_WIDTH = 300;

interface Entry {
  root: string;
  title: () => string;
  body: () => string[];
  /** The body names the entry itself, and takes the title's place. */
  bodyIsWhole: boolean;
}

export interface Section {
  summary: string;
  weight: Category["weight"];
  entries: Entry[];
}

/** Its text is worked out when it is first shown. The body is at most `bodyLimit` long. */
export function entryOf(
  root: string,
  symbol: string,
  title: () => string,
  lines: () => DiffLine[],
  bodyLimit: number,
  bodyIsWhole = false,
): Entry {
  return {
    root,
    bodyIsWhole,
    title: once(() => clip(`${fenceMark(symbol)} ${title()}`, TITLE_WIDTH)),
    body: once(() =>
      clipBody(
        lines().map((line) => toFenceLine(line, bodyIsWhole ? " " : "     ")),
        bodyLimit,
      ),
    ),
  };
}

/** One section a category, across all roots. */
export function sectionsOf(roots: RootReport[], bodyLimit: number): Section[] {
  const label = ({ name, status }: RootReport): string =>
    status === "failed" ? `${name} (failed, so perhaps incomplete)` : name;
  const sections = CATEGORIES.map(({ kind, symbol, title, weight }): Section => {
    const entries = roots.flatMap((root) =>
      ofKind(root, kind).map((change) =>
        entryOf(
          label(root),
          symbolOf(change),
          () => titleOf(change),
          () => resourceLines(change),
          bodyLimit,
        ),
      ),
    );
    const html = symbol.replace("<", "&lt;").replace(">", "&gt;");
    return { summary: `<code>${html}</code> ${title}`, weight, entries };
  });
  const outputs = roots.flatMap((root) =>
    root.outputs.map((output) =>
      entryOf(
        label(root),
        OUTPUT_SYMBOLS[output.kind],
        () => visible(output.name),
        () => outputLines(output),
        bodyLimit,
        true,
      ),
    ),
  );
  sections.push({ summary: "Outputs", weight: "create", entries: outputs });
  return sections.filter(({ entries }) => entries.length > 0);
}

export function renderSection(section: Section, nameRoots: boolean, allowance: Allowance): string {
  const { summary, weight, entries } = section;
  const listed = allowance.take(`${weight} addresses`, entries);
  const withBodies = allowance.take(`${weight} bodies`, entries).length;
  const lines: string[] = [];
  for (const [i, entry] of listed.entries()) {
    if (i > 0 && i <= withBodies && !entry.bodyIsWhole && listed[i - 1]?.body().length)
      lines.push("");
    if (nameRoots && entry.root !== listed[i - 1]?.root)
      lines.push(`@@ ${clip(visible(entry.root), TITLE_WIDTH)} @@`);
    if (i >= withBodies || !entry.bodyIsWhole) lines.push(entry.title());
    if (i < withBodies && entry.body().length > 0) lines.push(entry.body().join("\n"));
  }
  if (listed.length < entries.length)
    lines.push(`# … ${formatCount(entries.length - listed.length)} not listed`);
  return details(
    `${summary} (${formatCount(entries.length)})`,
    fence("diff", lines),
    weight === "danger",
  );
}

export function details(summary: string, content: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}

/** GitHub colours `!` as a change and leaves `~` plain. */
function fenceMark(symbol: string): string {
  return symbol === "~" ? "!" : symbol;
}

function toFenceLine({ mark, text }: DiffLine, indent: string): string {
  return `${fenceMark(mark)}${indent}${text}`;
}

/** One huge value must not crowd out every other resource. */
function clipBody(lines: string[], limit: number): string[] {
  if (lines.reduce((size, line) => size + line.length + 1, 0) <= limit) return lines;
  const kept: string[] = [];
  let size = 0;
  for (const line of lines) {
    const short = clip(line, CLIPPED_LINE_WIDTH);
    size += short.length + 1;
    if (size > limit) break;
    kept.push(short);
  }
  const rest = lines.length - kept.length;
  return [...kept, `#     … shortened to fit${rest > 0 ? `: ${plural(rest, "more line")}` : ""}`];
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
