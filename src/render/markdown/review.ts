import type { Report } from "../../report/report.ts";
import { byUrgency } from "../categories.ts";
import { engineNames, headline, plural, rulesRun } from "../wording.ts";
import { renderSection, sectionsOf } from "./changes.ts";
import { findingItems, renderFindings } from "./findings.ts";
import { type Allowance, fit, type Tier } from "./fit.ts";
import { problemsOf, renderErrors, renderWarnings } from "./problems.ts";
import { renderTable, tableOf } from "./table.ts";

export const COMMENT_LIMIT = 65_536;

export interface MarkdownOptions {
  limit: number;
  /** GitHub counts a comment in characters and a job summary in bytes. */
  unit: "characters" | "bytes";
  /** Where the reader finds what was left out. Trusted Markdown. */
  rest: string;
  runUrl?: string | undefined;
}

export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  const roots = byUrgency(report);
  const table = tableOf(roots);
  const { errors, warnings } = problemsOf(report, roots);
  const sections = sectionsOf(roots, options.limit / 2);
  const findings = findingItems(report, roots);
  const nameRoots = roots.length > 1 || roots.some(({ status }) => status === "failed");
  const heading = `## ${iconOf(report)} ${headline(report)}`;
  const footer = footerOf(report, options.runUrl);

  const render = (allowance: Allowance): string => {
    const top = [
      heading,
      ...renderErrors(errors, allowance),
      ...renderTable(table, allowance),
      ...renderFindings(report, findings, allowance),
    ];
    const body = [
      ...sections.map((section) => renderSection(section, nameRoots, allowance)),
      ...renderWarnings(warnings, allowance),
    ];
    return `${[...top, ...omissions(allowance, options.rest), ...body, ...footer].join("\n\n")}\n`;
  };
  const size = (text: string): number =>
    options.unit === "bytes" ? Buffer.byteLength(text) : text.length;
  return fit(render, (text) => size(text) <= options.limit);
}

function iconOf({ verdict, roots }: Report): string {
  if (verdict === "pass") return roots.some(({ summary }) => summary.destroy > 0) ? "⚠️" : "✅";
  return verdict === "blocked" ? "🚫" : "❌";
}

function omissions(allowance: Allowance, rest: string): string[] {
  const refused = (...tiers: Tier[]): number =>
    tiers.reduce((sum, tier) => sum + allowance.refused(tier), 0);
  const counts: [number, string, string][] = [
    [refused("errors"), "", "error"],
    [refused("denials", "further denials"), "", "denial"],
    [refused("rows"), "", "root"],
    [refused("error details"), "the details of ", "error"],
    [refused("warnings", "further findings"), "", "warning"],
    [
      refused("danger addresses", "update addresses", "create addresses"),
      "the addresses of ",
      "change",
    ],
    [refused("danger bodies", "update bodies", "create bodies"), "the attributes of ", "change"],
  ];
  const parts = counts
    .filter(([count]) => count > 0)
    .map(([count, what, noun]) => what + plural(count, noun));
  return parts.length > 0
    ? [`> [!NOTE]\n> Left out to fit the size limit: ${parts.join(", ")}. ${rest}`]
    : [];
}

function footerOf(report: Report, runUrl: string | undefined): string[] {
  const parts = [
    ...engineNames(report.roots).slice(0, 4),
    ...[rulesRun(report) ?? []].flat(),
    ...(report.commit ? [`commit ${report.commit.slice(0, 7)}`] : []),
    ...(runUrl ? [`[full report](${runUrl})`] : []),
  ];
  return parts.length > 0 ? [`<sub>${parts.join(" · ")}</sub>`] : [];
}
