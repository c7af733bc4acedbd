import type { Finding, RootReport } from "./report.ts";

export type Standing = Finding["severity"] | "waived";

export function standingOf(finding: Finding): Standing {
  return finding.waived ? "waived" : finding.severity;
}

export function findingsThat(standing: Standing, roots: RootReport[]): Finding[] {
  return roots.flatMap(({ findings }) =>
    findings.filter((finding) => standingOf(finding) === standing),
  );
}
