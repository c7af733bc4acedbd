import { withProgress } from "../apply/progress.ts";
import type { Applied } from "../engine/types.ts";
import { readText } from "../files.ts";
import type { RawPlan } from "../plan/format.ts";
import { parseExact } from "../plan/json.ts";
import { learnSecrets } from "../plan/learn-secrets.ts";
import { hasError } from "../report/build.ts";
import type { Diagnostic, RootReport } from "../report/report.ts";
import { scrubAddress } from "../report/scrub.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Context } from "./context.ts";
import type { Planned } from "./read-root.ts";

export async function applyRoot(
  root: RootReport,
  planned: Planned,
  { signal }: Context,
): Promise<RootReport> {
  if (!planned.apply) throw new Error(`${root.name} was not planned for an apply`);
  if (signal.aborted) return { ...root, outcome: "not-started" };
  const applied = await planned.apply(signal);
  const { secrets } = planned;
  const steps = applied.steps.map((step) => ({
    ...step,
    address: scrubAddress(step.address, secrets),
  }));
  const ended = planned.withDiagnostics(root, await safeDiagnostics(applied, secrets));
  return hasError(applied.diagnostics)
    ? { ...ended, outcome: "failed", changes: withProgress(root.changes, steps) }
    : {
        ...ended,
        outcome: "applied",
        changes: root.changes.map((change) => ({ ...change, progress: "done" })),
      };
}

/** An error can quote a secret that the apply has just made, which only the new state marks. */
async function safeDiagnostics(
  { diagnostics, steps, stateJson }: Applied,
  secrets: Secrets,
): Promise<Diagnostic[]> {
  if (stateJson) {
    const state = parseExact(await readText(stateJson)) as RawPlan["prior_state"];
    learnSecrets({ format_version: "1.0", prior_state: state }, secrets);
  }
  if (stateJson || !steps.some(({ end }) => end === "done")) return diagnostics;
  return diagnostics.map((diagnostic) => ({
    ...diagnostic,
    summary: diagnostic.summary.replace(/ ?[:("].*/s, ""),
    detail:
      "The rest is left out: it could hold a new secret, and the state that would tell could not be read.",
  }));
}
