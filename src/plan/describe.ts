import type { Diagnostic, EngineVersion, RootReport } from "../report/report.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { outputChanges, resourceChanges } from "./changes.ts";
import type { RawPlan } from "./format.ts";
import { learnSecrets } from "./learn-secrets.ts";

export type PlanDescription = Pick<RootReport, "engine" | "changes" | "outputs" | "diagnostics"> & {
  /** Applying it does something that is neither a resource's change nor an output's. */
  otherEffects: boolean;
};

/** The redacted account of a plan. Its secrets are added to `secrets` first. */
export function describePlan(plan: RawPlan, secrets: Secrets): PlanDescription {
  learnSecrets(plan, secrets);
  return {
    engine: engineOf(plan),
    changes: resourceChanges(plan, secrets),
    outputs: outputChanges(plan, secrets),
    diagnostics: caveats(plan),
    otherEffects: Boolean(plan.action_invocations?.length || plan.deferred_changes?.length),
  };
}

function engineOf(plan: RawPlan): EngineVersion | undefined {
  const version = plan.terraform_version;
  if (typeof version !== "string" || !/^[\w.+-]{1,40}$/.test(version)) return undefined;
  if (plan.applyable !== undefined) return { name: "terraform", version };
  const providers = Object.values(plan.configuration?.provider_config ?? {});
  const fromTofu = providers.some((provider) =>
    provider.full_name?.startsWith("registry.opentofu.org/"),
  );
  return fromTofu ? { name: "tofu", version } : { version };
}

function caveats(plan: RawPlan): Diagnostic[] {
  const warnings = (plan.action_invocations ?? []).map(
    ({ address }) => `Applying this plan invokes ${address ?? "an action"}`,
  );
  if (plan.deferred_changes?.length) {
    warnings.push(
      `The engine deferred ${plan.deferred_changes.length} changes to a later plan; they are not shown`,
    );
  } else if (plan.complete === false && !plan.errored) {
    warnings.push("This plan covers only part of the configuration, as with -target");
  }
  return warnings.map((summary) => ({ severity: "warning", summary }));
}
