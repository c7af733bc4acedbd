import { posix } from "node:path";
import { locate } from "../discover/locate.ts";
import type { Modules } from "../discover/modules.ts";
import { UserError } from "../errors.ts";
import type { RawPlan } from "../plan/format.ts";
import { hygieneFacts } from "../policy/pack/hygiene.ts";
import { runPack } from "../policy/pack/index.ts";
import type { Evaluation, RawFinding, Subject } from "../policy/types.ts";
import { addressIn } from "../report/address.ts";
import { scrubAddress } from "../report/scrub.ts";
import type { Context } from "./context.ts";
import type { PlanSource } from "./sources.ts";

/** The code that the roots are planned from. */
export interface Code {
  head: Modules;
  base?: Modules;
  tracked?: Set<string>;
}

export function subjectOf(plan: RawPlan, { root, file }: PlanSource): Subject {
  const path = file?.replaceAll("\\", "/") ?? posix.join(root.dir, "plan.json");
  return { plan, root, file: { name: posix.basename(path), dir: posix.dirname(path) } };
}

/** Resolves once the pack is running, so that the caller can work meanwhile. */
export async function startPack(
  { plan, root }: Subject,
  code: Code,
  limits: { signal: AbortSignal; timeoutMs: number },
): Promise<{ result: Promise<Evaluation> }> {
  const hygiene = await hygieneFacts({ dir: root.dir, ...code, plan });
  const result = runPack(plan, hygiene, limits).then(
    (findings): Evaluation => ({ findings, diagnostics: [] }),
    (error: unknown): Evaluation => {
      if (!(error instanceof UserError)) throw error;
      return {
        findings: [],
        diagnostics: [
          { severity: "error", summary: "The built-in rules did not run", detail: error.message },
        ],
      };
    },
  );
  return { result };
}

/** Ties each finding to its resource and line, and takes the secrets out. */
export async function placeFindings(
  findings: RawFinding[],
  { plan, root }: Subject,
  code: Code,
  { secrets }: Context,
): Promise<RawFinding[]> {
  const addresses = new Set(
    findings.length > 0 ? plan.resource_changes?.map(({ address }) => address) : [],
  );
  const placed: RawFinding[] = [];
  for (const finding of findings) {
    // Most policies name their resource only in the message.
    const address = finding.address ?? addressIn(finding.message, addresses);
    const location =
      !finding.file && address ? await locate(address, root.dir, code.head) : undefined;
    placed.push({
      ...finding,
      ...location,
      ...(finding.file && { file: secrets.scrubKnown(finding.file) }),
      ...(address && {
        address: addresses.has(address) ? scrubAddress(address, secrets) : secrets.scrub(address),
      }),
      message: secrets.scrub(finding.message),
    });
  }
  return placed;
}
