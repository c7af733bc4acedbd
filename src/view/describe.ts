import { changesWithDiffs, outputsWithDiffs } from "../diff/change.ts";
import type { Diagnostic, EngineVersion, RootReport } from "../report/report.ts";
import { outputChanges, resourceChanges } from "../report/stored/changes/record.ts";
import { planFingerprint } from "../report/stored/fingerprint.ts";
import { secretsOfEnvironment } from "../secrets/environment.ts";
import { findCredentials } from "../secrets/patterns.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { ModuleTree } from "../terraform/config/module-tree.ts";
import type { RawPlan } from "../terraform/plan/format.ts";
import { actionWarnings, withImportIdentities } from "./effects.ts";
import { learnAsReleased, learnSecrets } from "./learn-secrets.ts";

type PlanDescription = Pick<RootReport, "engine" | "changes" | "outputs" | "diagnostics"> & {
  /** Applying it does something that is neither a resource's change nor an output's. */
  otherEffects: boolean;
};

/** The redacted account of a plan. Its secrets are added to `secrets` first. */
export function describePlan(plan: RawPlan, secrets: Secrets, code?: ModuleTree): PlanDescription {
  learnSecrets(plan, secrets, code);
  const recorded = changesWithDiffs(plan, secrets);
  const changes = withImportIdentities(recorded, plan, secrets);
  const outputs = outputsWithDiffs(plan, secrets);
  const onlyRefreshes = changes.length + outputs.length === 0 && isRefreshOnly(plan);
  return {
    engine: engineOf(plan),
    changes,
    outputs,
    diagnostics: [...actionWarnings(plan, secrets), ...caveats(plan, onlyRefreshes)],
    otherEffects:
      onlyRefreshes || Boolean(plan.action_invocations?.length || plan.deferred_changes?.length),
  };
}

/** Fingerprint version 1, as the first release computed it in a job with this environment. */
export function releasedFingerprint(plan: RawPlan, env: NodeJS.ProcessEnv): string {
  return describeAsReleased(plan, env).fingerprint;
}

/** Its changes, with what that release hid. They are compared and never reported. */
export function describeAsReleased(
  plan: RawPlan,
  env: NodeJS.ProcessEnv,
): Pick<RootReport, "changes" | "outputs"> & { fingerprint: string; secrets: Secrets } {
  const secrets = secretsOfEnvironment(env, undefined, findCredentials);
  learnAsReleased(plan, secrets);
  const shown = { changes: resourceChanges(plan, secrets), outputs: outputChanges(plan, secrets) };
  return { ...shown, fingerprint: planFingerprint(shown, plan.action_invocations), secrets };
}

/** Such a plan lists no resource at all. OpenTofu does not say that it can be applied. */
export function isRefreshOnly({ resource_drift, resource_changes, applyable }: RawPlan): boolean {
  return Boolean(resource_drift?.length) && !resource_changes?.length && applyable !== false;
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

function caveats(plan: RawPlan, onlyRefreshes: boolean): Diagnostic[] {
  const warnings: string[] = [];
  if (onlyRefreshes)
    warnings.push(
      "This plan only refreshes: applying it writes changes made elsewhere into the state",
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
