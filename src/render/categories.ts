import { findingsThat } from "../report/findings.ts";
import type { ChangeKind, Report, ResourceChange, RootReport } from "../report/report.ts";

export interface Category {
  kind: ChangeKind;
  symbol: string;
  title: string;
  /** How long its details survive when space runs out. */
  weight: "danger" | "update" | "create";
}

/** In the order shown: danger first. */
export const CATEGORIES: readonly Category[] = [
  { kind: "delete", symbol: "-", title: "Destroy", weight: "danger" },
  { kind: "replace", symbol: "-/+", title: "Replace", weight: "danger" },
  { kind: "forget", symbol: ".", title: "Forget", weight: "update" },
  { kind: "update", symbol: "~", title: "Update", weight: "update" },
  { kind: "import", symbol: "<-", title: "Import", weight: "update" },
  { kind: "move", symbol: "->", title: "Move", weight: "update" },
  { kind: "create", symbol: "+", title: "Create", weight: "create" },
  { kind: "read", symbol: "<=", title: "Read", weight: "create" },
];

export const OUTPUT_SYMBOLS = { create: "+", update: "~", delete: "-" };

export function symbolOf({ kind, order }: ResourceChange): string {
  if (order === "create-first") return "+/-";
  return CATEGORIES.find((category) => category.kind === kind)?.symbol ?? "";
}

export function ofKind(root: RootReport, kind: ChangeKind): ResourceChange[] {
  return root.changes.filter((change) => change.kind === kind);
}

/** Failed roots first, then blocked ones, then those that destroy something. */
export function byUrgency(report: Report): RootReport[] {
  const rank = (root: RootReport): number => {
    const { status, summary } = root;
    if (status === "failed") return 0;
    if (findingsThat("deny", [root]).length > 0) return 1;
    if (summary.destroy > 0) return 2;
    return status === "unchanged" ? 4 : 3;
  };
  return report.roots.toSorted((a, b) => rank(a) - rank(b));
}
