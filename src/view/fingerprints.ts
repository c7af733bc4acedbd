import { hidesValue } from "../report/attributes.ts";
import type { RootReport } from "../report/report.ts";
import { attributesIn } from "../report/stored/attribute-marks.ts";
import { findingIds, slowFindingId } from "../report/stored/finding-id.ts";
import { planFingerprint } from "../report/stored/fingerprint.ts";
import {
  effectsOfPlan,
  type PlanOrigin,
  quickFingerprint,
  slowFingerprint,
} from "../report/stored/fingerprint-v2.ts";
import type { Gate } from "../settings/gate.ts";
import type { RootView } from "./root-view.ts";

export async function withFingerprints(
  root: RootReport,
  view: RootView,
  gate: Gate,
): Promise<RootReport> {
  return { ...root, ...(await fingerprintsOf(root, view, gate)) };
}

export async function fingerprintsOf(
  root: RootReport,
  view: RootView,
  gate: Gate,
): Promise<Pick<RootReport, "fingerprint" | "fingerprintV2">> {
  const { plan, secrets } = view;
  if (!plan) return {};
  const origin = originOf(view);
  const effects = effectsOfPlan(plan, gate.settings.config.volatile, origin);
  const quick = quickFingerprint(effects, origin);
  const holdsSecret =
    attributesIn(root).some(({ attribute }) => hidesValue(attribute)) ||
    effects.some((line) => secrets.scrub(line) !== line);
  // The slow one is taken on another thread, while this one goes on.
  const second = holdsSecret ? slowFingerprint(quick) : quick;
  return {
    fingerprint: planFingerprint(root, plan.action_invocations),
    fingerprintV2: await second,
  };
}

export function originOf({ stateAddress, head }: RootView): PlanOrigin | undefined {
  return stateAddress === undefined ? undefined : { state: stateAddress, code: head.modules };
}

/**
 * For a root that has lost another root's secrets since its digests were taken. As they stand, they
 * would confirm a guess at such a secret.
 */
export async function withSafeDigests(given: RootReport, before: RootReport): Promise<RootReport> {
  const { fingerprintV2, releasedDrift } = before;
  const isTelling = releasedDrift && planFingerprint(given) !== planFingerprint(before);
  const scrubbed = isTelling ? { ...given, releasedDrift: undefined } : given;
  const fingerprint = fingerprintV2 && planFingerprint(scrubbed);
  if (!fingerprintV2 || fingerprint === planFingerprint(before)) return scrubbed;
  const [was, is] = [
    findingIds({ ...before, fingerprint: undefined }),
    findingIds({ ...scrubbed, fingerprint: undefined }),
  ];
  const findings = await Promise.all(
    scrubbed.findings.map(async (finding) =>
      was(finding) === is(finding) ? finding : { ...finding, id: await slowFindingId(finding.id) },
    ),
  );
  return {
    ...scrubbed,
    findings,
    fingerprint,
    fingerprintV2: await slowFingerprint(fingerprintV2),
  };
}
