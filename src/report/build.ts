import type { Report, ResourceChange, RootReport, Summary, Verdict } from "./report.ts";

export type RootIdentity = Pick<RootReport, "name" | "dir" | "workspace">;

type RootContent = Partial<Pick<RootReport, "engine" | "changes" | "outputs" | "diagnostics">> & {
  otherEffects?: boolean;
};

export function buildRoot(
  { name, dir, workspace }: RootIdentity,
  content: RootContent,
): RootReport {
  const { engine, changes = [], outputs = [], diagnostics = [] } = content;
  const failed = diagnostics.some(({ severity }) => severity === "error");
  const changed = content.otherEffects || outputs.length > 0 || changes.some(needsApply);
  return {
    name,
    dir,
    ...(workspace && { workspace }),
    ...(engine && { engine }),
    status: failed ? "failed" : changed ? "changed" : "unchanged",
    summary: summarize(changes),
    changes,
    outputs,
    findings: [],
    drift: [],
    suggestions: [],
    diagnostics,
  };
}

/** A data source inside a `check` block is read again by every plan. */
export function needsApply(change: ResourceChange): boolean {
  return change.reason !== "read_because_check_nested";
}

export function summarize(changes: ResourceChange[]): Summary {
  const summary = { add: 0, change: 0, destroy: 0, import: 0, forget: 0, move: 0 };
  for (const { kind, imported, movedFrom, forgetsOld } of changes) {
    if (kind === "create" || kind === "replace") summary.add++;
    if (kind === "delete" || kind === "replace") summary.destroy++;
    if (kind === "update") summary.change++;
    if (kind === "forget" || forgetsOld) summary.forget++;
    if (imported) summary.import++;
    if (movedFrom !== undefined) summary.move++;
  }
  return summary;
}

export function buildReport(
  roots: RootReport[],
  about: Pick<Report, "commit" | "errors"> = {},
): Report {
  const { commit, errors = [] } = about;
  return {
    schemaVersion: 1,
    verdict: verdictOf(roots, errors),
    ...(commit && { commit }),
    ...(errors.length > 0 && { errors }),
    roots,
  };
}

function verdictOf(roots: RootReport[], errors: string[]): Verdict {
  return errors.length > 0 || roots.some(({ status }) => status === "failed") ? "error" : "pass";
}

export function exitCodeOf(report: Report): number {
  return { pass: 0, error: 1, blocked: 3 }[report.verdict];
}
