import type { RawPlan } from "../plan/format.ts";
import type { RootReport, Suggestion } from "../report/report.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Code } from "./setting.ts";

/** One root with all that is known of it. */
export interface Reading {
  root: RootReport;
  /** It holds secrets. */
  plan: RawPlan;
  /** The folder of its .tf files, which for a Terragrunt unit is the unit's local source. */
  codeDir: string;
  code: Code;
  secrets: Secrets;
}

export async function suggestionsFor({ root }: Reading): Promise<Suggestion[]> {
  return root.suggestions;
}
