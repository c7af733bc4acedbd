import { plural } from "../../phrases.ts";
import type { Report } from "../../report/report.ts";
import { engineNames, rulesRun } from "../wording.ts";
import type { Allowance, Tier } from "./fit.ts";

export const COMMENT_LIMIT = 65_536;

export interface MarkdownOptions {
  limit: number;
  /** GitHub counts a comment in characters and a job summary in bytes. */
  unit: "characters" | "bytes";
  /** Where the reader finds what was left out. Trusted Markdown. */
  rest: string;
  runUrl?: string | undefined;
}

export function fitsIn({ limit, unit }: MarkdownOptions): (text: string) => boolean {
  return (text) => (unit === "bytes" ? Buffer.byteLength(text) : text.length) <= limit;
}

export function omissions(allowance: Allowance, rest: string): string[] {
  const refused = (...tiers: Tier[]): number =>
    tiers.reduce((sum, tier) => sum + allowance.refused(tier), 0);
  const counts: [number, string, string][] = [
    [refused("errors"), "", "error"],
    [refused("denials", "further denials"), "", "denial"],
    [refused("rows"), "", "root"],
    [refused("error details"), "the details of ", "error"],
    [refused("warnings", "further findings"), "", "warning"],
    [refused("hints", "further hints"), "", "hint"],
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

export function footerOf(report: Report, runUrl: string | undefined): string[] {
  const parts = [
    ...engineNames(report.roots).slice(0, 4),
    ...[rulesRun(report) ?? []].flat(),
    ...(report.commit ? [`commit ${report.commit.slice(0, 7)}`] : []),
    ...(runUrl ? [`[full report](${runUrl})`] : []),
  ];
  return parts.length > 0 ? [`<sub>${parts.join(" · ")}</sub>`] : [];
}
