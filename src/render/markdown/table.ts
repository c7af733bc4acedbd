import { formatCount } from "../../phrases.ts";
import { isIncomplete } from "../../report/build.ts";
import { findingsThat } from "../../report/findings.ts";
import type { ChangeKind, RootReport } from "../../report/report.ts";
import { cellCode, code } from "../escape.ts";
import { countKind, findingCounts, otherEffects } from "../wording.ts";
import type { Allowance } from "./fit.ts";

const COLUMNS: [heading: string, kind: ChangeKind, bold: boolean][] = [
  ["`+`", "create", false],
  ["`~`", "update", false],
  ["`-/+`", "replace", true],
  ["`-`", "delete", true],
];

export interface Table {
  head: string;
  rows: string[];
  unchanged: string[];
}

export function tableOf(roots: RootReport[]): Table {
  const isQuiet = (root: RootReport): boolean =>
    root.status === "unchanged" && !root.provisional && findingsThat("deny", [root]).length === 0;
  const active = roots.filter((root) => !isQuiet(root));
  const notes = active.map((root) => noteOn(root));
  const hasNotes = notes.some(Boolean);
  const row = (cells: string[], note: string): string =>
    `| ${[...cells, ...(hasNotes ? [note] : [])].join(" | ")} |`;
  const count = (root: RootReport, kind: ChangeKind, bold: boolean): string => {
    // The counts of a partial plan would understate the change.
    const found = isIncomplete(root) ? 0 : countKind([root], kind);
    if (found === 0) return "";
    return bold ? `**${formatCount(found)}**` : formatCount(found);
  };
  return {
    head: [
      row(["Root", ...COLUMNS.map(([heading]) => heading), "Policy"], "Notes"),
      row(["---", ...COLUMNS.map(() => "--:"), "---"], "---"),
    ].join("\n"),
    rows: active.map((root, i) =>
      row(
        [
          cellCode(root.name),
          ...COLUMNS.map(([, kind, bold]) => count(root, kind, bold)),
          policyCell(root),
        ],
        notes[i] ?? "",
      ),
    ),
    unchanged: roots.filter(isQuiet).map(({ name }) => code(name)),
  };
}

export function renderTable({ head, rows, unchanged }: Table, allowance: Allowance): string[] {
  const shown = allowance.take("rows", rows);
  const quiet = allowance.take("rows", unchanged);
  return [
    ...(shown.length > 0 ? [[head, ...shown].join("\n")] : []),
    ...(quiet.length > 0 ? [`Unchanged: ${quiet.join(", ")}`] : []),
  ];
}

function noteOn(root: RootReport): string {
  if (root.status === "failed") return "**failed**";
  if (root.status === "skipped") return "**not planned**";
  return [...(root.provisional ? ["**provisional**"] : []), ...otherEffects([root])].join(", ");
}

function policyCell(root: RootReport): string {
  return findingCounts([root]) || (root.rules && root.status !== "failed" ? "passed" : "not run");
}
