import type { Diagnostic, Report, RootReport } from "../../report/report.ts";
import { clip, code, fence, inertLines, prose } from "../escape.ts";
import { formatCount, locationOf } from "../phrases.ts";
import { details } from "./changes.ts";
import type { Allowance } from "./fit.ts";

const DETAIL_SIZE = 3000;

export interface Problem extends Diagnostic {
  root?: string;
}

export function problemsOf(
  report: Report,
  roots: RootReport[],
): { errors: Problem[]; warnings: Problem[] } {
  const general = (report.errors ?? []).map((summary): Problem => ({ severity: "error", summary }));
  // Each root's first error comes before any second one, so that no root goes unexplained.
  const all = roots
    .flatMap((root) =>
      root.diagnostics
        .toSorted((a, b) => a.severity.localeCompare(b.severity))
        .map((diagnostic, rank) => ({
          ...diagnostic,
          rank,
          ...(roots.length > 1 && { root: root.name }),
        })),
    )
    .sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank));
  return {
    errors: [...general, ...all.filter(({ severity }) => severity === "error")],
    warnings: all.filter(({ severity }) => severity === "warning"),
  };
}

export function renderErrors(errors: Problem[], allowance: Allowance): string[] {
  const detailed = allowance.take("error details", errors).length;
  return allowance.take("errors", errors).map((error, i) => {
    const lines = ["[!CAUTION]", sentence(error)];
    if (i < detailed && error.detail)
      lines.push(...fence("text", detailLines(error.detail)).split("\n"));
    return lines.map((line) => `> ${line}`).join("\n");
  });
}

export function renderWarnings(warnings: Problem[], allowance: Allowance): string[] {
  const items = allowance
    .take("warnings", warnings)
    .map(
      (warning) =>
        `- ${sentence(warning)}${warning.detail ? `<br>${prose(warning.detail, 500)}` : ""}`,
    );
  if (items.length === 0) return [];
  return [details(`⚠️ Other warnings (${formatCount(warnings.length)})`, items.join("\n"))];
}

function sentence(problem: Problem): string {
  const place = [problem.address, locationOf(problem)].flatMap((part) =>
    part ? [code(part)] : [],
  );
  const root = problem.root === undefined ? "" : `${code(problem.root)}: `;
  return `${root}${prose(problem.summary)}${place.length > 0 ? ` (${place.join(", ")})` : ""}`;
}

function detailLines(detail: string): string[] {
  return inertLines(clip(detail.trim(), DETAIL_SIZE));
}
