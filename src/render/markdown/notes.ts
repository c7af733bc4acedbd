import { formatCount } from "../../phrases.ts";
import type { Report, RootReport } from "../../report/report.ts";
import { code, prose } from "../escape.ts";
import { deletedText, notesOn } from "../notes.ts";
import { alert, details, OPEN_UP_TO } from "./blocks.ts";
import type { Allowance } from "./fit.ts";

export function renderDeletedRoots({ deletedRoots = [] }: Report, allowance: Allowance): string[] {
  const shown = allowance.take("rows", deletedRoots);
  if (shown.length === 0) return [];
  if (deletedRoots.length === 1)
    return [alert("WARNING", [`${code(shown.join())} ${deletedText}`])];
  return [alert("WARNING", [`Each of these roots ${deletedText}`, shown.map(code).join(", ")])];
}

export function noteItems(report: Report, roots: RootReport[]): string[] {
  return roots.flatMap((root) =>
    notesOn(root, report.mode === "drift").map((note) => `- ${code(root.name)}: ${prose(note)}`),
  );
}

export function renderNotes(items: string[], allowance: Allowance): string[] {
  const shown = allowance.take("warnings", items);
  return shown.length > 0
    ? [
        details(
          `Notes (${formatCount(items.length)})`,
          shown.join("\n"),
          items.length <= OPEN_UP_TO,
        ),
      ]
    : [];
}
