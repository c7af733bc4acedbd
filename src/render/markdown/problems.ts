import { formatCount, locationOf } from "../../phrases.ts";
import type { Diagnostic, Report, RootReport } from "../../report/report.ts";
import { clip, code, fence, inertLines, prose } from "../escape.ts";
import { details } from "./blocks.ts";
import type { Allowance } from "./fit.ts";

const DETAIL_SIZE = 3000;
const NAMED_ROOTS = 60;

export interface Problem extends Diagnostic {
  /** The roots that have it, each with its place there. Absent where the report has one root. */
  roots?: { name: string; place: string }[];
}

export function problemsOf(
  report: Report,
  roots: RootReport[],
): { errors: Problem[]; warnings: Problem[] } {
  const general = (report.errors ?? []).map((summary): Problem => ({ severity: "error", summary }));
  // Each root's first error comes before any second one, so that no root goes unexplained.
  const ranked = roots
    .flatMap(({ name, diagnostics }) =>
      diagnostics
        .toSorted((a, b) => a.severity.localeCompare(b.severity))
        .map((diagnostic, rank) => ({ name, diagnostic, rank })),
    )
    .sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank));
  const all = roots.length > 1 ? grouped(ranked) : ranked.map(({ diagnostic }) => diagnostic);
  return {
    errors: [...general, ...all.filter(({ severity }) => severity === "error")],
    warnings: all.filter(({ severity }) => severity === "warning"),
  };
}

/** What several roots say alike is one problem. What one root says twice stays two. */
function grouped(found: { name: string; diagnostic: Diagnostic }[]): Problem[] {
  const groups = new Map<string, Problem>();
  const repeats = new Map<string, number>();
  for (const { name, diagnostic } of found) {
    const text = JSON.stringify([diagnostic.severity, diagnostic.summary, diagnostic.detail]);
    const repeat = repeats.get(text + name) ?? 0;
    repeats.set(text + name, repeat + 1);
    const group = groups.get(text + repeat) ?? { ...diagnostic, roots: [] };
    group.roots?.push({ name, place: placeOf(diagnostic) });
    groups.set(text + repeat, group);
  }
  return [...groups.values()];
}

export function renderErrors(errors: Problem[], allowance: Allowance): string[] {
  const detailed = allowance.take("error details", errors).length;
  return allowance.take("errors", errors).map((error, i) => {
    const lines = [
      "[!CAUTION]",
      sentence(error),
      ...(i < detailed ? detailLines(error.detail?.trim() ?? "") : []),
      ...rootList(error).flatMap((line) => ["", line]),
    ];
    return lines.map((line) => (line ? `> ${line}` : ">")).join("\n");
  });
}

export function renderWarnings(warnings: Problem[], allowance: Allowance): string[] {
  const items = allowance.take("warnings", warnings).map((warning) => {
    const detail = warning.detail ? [prose(warning.detail, 500)] : [];
    return `- ${[sentence(warning), ...detail, ...rootList(warning)].join("<br>")}`;
  });
  if (items.length === 0) return [];
  return [details(`⚠️ Other warnings (${formatCount(warnings.length)})`, items.join("\n"))];
}

function sentence(problem: Problem): string {
  const [only, other] = problem.roots ?? [];
  const root = only && !other ? `${code(only.name)}: ` : "";
  return `${root}${prose(problem.summary)}${hasOnePlace(problem) ? placeOf(problem) : ""}`;
}

/** One line for a problem that several roots have, and none for another. */
function rootList(problem: Problem): string[] {
  const { roots = [] } = problem;
  if (roots.length < 2) return [];
  const isPlaced = hasOnePlace(problem);
  const named = roots
    .slice(0, NAMED_ROOTS)
    .map(({ name, place }) => code(name) + (isPlaced ? "" : place));
  const rest = roots.length - named.length;
  const more = rest > 0 ? ` and ${formatCount(rest)} more` : "";
  return [`In ${formatCount(roots.length)} roots: ${named.join(", ")}${more}`];
}

function hasOnePlace({ roots = [] }: Problem): boolean {
  return roots.every(({ place }) => place === roots[0]?.place);
}

function placeOf(diagnostic: Diagnostic): string {
  const parts = [diagnostic.address, locationOf(diagnostic)].flatMap((part) =>
    part ? [code(part)] : [],
  );
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

// A code block does not wrap, so it is kept for text whose lines matter.
function detailLines(detail: string): string[] {
  if (!detail.includes("\n")) return detail ? ["", prose(detail, DETAIL_SIZE)] : [];
  return fence("text", inertLines(clip(detail, DETAIL_SIZE))).split("\n");
}
