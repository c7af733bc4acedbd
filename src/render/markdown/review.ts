import { plural } from "../../phrases.ts";
import type { Report, RootReport } from "../../report/report.ts";
import { byUrgency } from "../categories.ts";
import { listChanges } from "../listing.ts";
import { headline } from "../wording.ts";
import { renderApply } from "./apply.ts";
import { alert } from "./blocks.ts";
import { renderSection, sectionsOf } from "./changes.ts";
import { renderDriftSummary } from "./drift.ts";
import { findingItems, renderFindings } from "./findings.ts";
import { type Allowance, fit } from "./fit.ts";
import { fitsIn, footerOf, type MarkdownOptions, omissions } from "./frame.ts";
import { insightParts, renderStaleApprovals } from "./insights.ts";
import { noteItems, renderDeletedRoots, renderNotes } from "./notes.ts";
import { problemsOf, renderErrors, renderWarnings } from "./problems.ts";
import { renderTable, tableOf } from "./table.ts";

export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  if (report.mode === "drift") return renderDriftSummary(report, options);
  if (report.mode === "apply") return renderApply(report, options);
  const roots = byUrgency(report);
  const table = tableOf(roots);
  const { errors, warnings } = problemsOf(report, roots);
  const { listed, folds } = listChanges(roots);
  const sections = sectionsOf(roots, listed, options.limit / 2);
  const insights = insightParts(report, roots, folds, options.limit);
  const notes = noteItems(report, roots);
  const findings = findingItems(report, roots);
  const nameRoots = roots.length > 1 || roots.some(({ status }) => status === "failed");
  const heading = `## ${iconOf(report)} ${headline(report)}`;
  const footer = footerOf(report, options.runUrl);

  const render = (allowance: Allowance): string => {
    const top = [
      heading,
      ...renderErrors(errors, allowance),
      ...renderDeletedRoots(report, allowance),
      ...renderStaleApprovals(report),
      ...renderTable(table, allowance),
      ...renderFindings(report, findings, allowance),
      ...driftNote(roots),
      ...insights.above(allowance),
    ];
    const body = [
      ...sections.map((section) => renderSection(section, nameRoots, allowance)),
      ...insights.below(allowance),
      ...renderNotes(notes, allowance),
      ...renderWarnings(warnings, allowance),
    ];
    return `${[...top, ...omissions(allowance, options.rest), ...body, ...footer].join("\n\n")}\n`;
  };
  return fit(render, fitsIn(options));
}

function iconOf({ verdict, roots, deletedRoots }: Report): string {
  if (verdict === "pass")
    return deletedRoots ||
      roots.some(({ summary, status }) => summary.destroy > 0 || status === "skipped")
      ? "⚠️"
      : "✅";
  return verdict === "blocked" ? "🚫" : "❌";
}

function driftNote(roots: RootReport[]): string[] {
  const count = roots.reduce((sum, { drift }) => sum + drift.length, 0);
  if (count === 0) return [];
  const text = `Existing drift, not this change, is behind what happens to ${plural(count, "resource")}, as marked below. Applying undoes what was done outside the code.`;
  return [alert("NOTE", [text])];
}
