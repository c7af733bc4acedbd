import type { Report } from "../report/report.ts";

const INFRASTRUCTURE =
  /\.(?:(?:tf|tofu|tfvars)(?:\.json)?|hcl|tftpl|tfbackend|rego)$|(?:^|\/)(?:\.(?:terraform|opentofu)-version|plumbline\.ya?ml)$/;
const DOCUMENTATION =
  /\.(?:mdx?|rst|adoc)$|(?:^|\/)(?:LICEN[CS]E|CODEOWNERS|\.gitignore)$|^docs\//i;

/** Whether a pull request that changes these files is owed a comment. In doubt it is. */
export function touchesInfrastructure(files: string[] | undefined, report: Report): boolean {
  if (files === undefined || report.verdict !== "pass" || report.gateChange) return true;
  if (files.some((file) => INFRASTRUCTURE.test(file))) return true;
  // A root can read any other file, so a plan with changes may be this pull request's doing.
  const hasChanges = report.roots.some(({ status }) => status === "changed");
  return hasChanges && files.some((file) => !DOCUMENTATION.test(file));
}
