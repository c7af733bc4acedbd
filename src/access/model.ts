import { getOrCompute } from "../group.ts";
import type { ModuleTree } from "../terraform/config/module-tree.ts";
import { References } from "../terraform/config/references.ts";
import type { RawPlan } from "../terraform/plan/format.ts";
import { awsPermissions } from "./aws/permissions.ts";
import { writtenLinksOf } from "./aws/written-links.ts";
import { azureGrants } from "./azure/grants.ts";
import type { AccessChange } from "./entry.ts";
import { googleGrants } from "./google/grants.ts";
import type { Inventory } from "./inventory.ts";
import { networkAccess } from "./network/access.ts";
import { withRecoveredPolicies } from "./recover/policies.ts";
import { type Inventories, sidesOfPlan } from "./sides.ts";

/** Each reads one kind of grant on both sides of a plan, and says how they differ. */
const READERS: ((sides: Inventories) => AccessChange)[] = [
  awsPermissions,
  googleGrants,
  azureGrants,
  networkAccess,
];

/** Who gains and loses access by a plan. It holds secrets in clear. */
export interface AccessModel extends AccessChange {
  /** The plan, with the policies that could be worked out in place of unknown ones. */
  plan: RawPlan;
  /** The root's resources as the plan leaves them. */
  after: Inventory;
}

// The rules and the report ask for the same one.
const models = new WeakMap<RawPlan, Promise<AccessModel>>();

export function accessOf(plan: RawPlan, code: ModuleTree): Promise<AccessModel> {
  return getOrCompute(models, plan, () => readAccess(plan, code));
}

async function readAccess(planned: RawPlan, code: ModuleTree): Promise<AccessModel> {
  const plan = await withRecoveredPolicies(planned, code);
  let references: References | undefined;
  const written = await writtenLinksOf(planned, code);
  const sides = sidesOfPlan(plan, () => (references ??= new References(plan, code)), written);
  const changes = READERS.map((read) => read(sides));
  const facts = changes.flatMap((change) => change.facts);
  const same = new Set(changes.flatMap((change) => change.same));
  if (same.size > 0)
    for (const { address, via } of facts) {
      same.delete(address);
      for (const step of via) same.delete(step);
    }
  return {
    plan,
    after: sides.after,
    facts,
    same: [...same],
    removedDenies: () => changes.flatMap((change) => change.removedDenies?.() ?? []),
    isMoved: (grant) => changes.some((change) => change.isMoved?.(grant)),
  };
}
