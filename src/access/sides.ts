import type { References } from "../terraform/config/references.ts";
import { unlistedIn } from "../terraform/plan/coverage.ts";
import type { RawChange, RawPlan, RawResourceChange } from "../terraform/plan/format.ts";
import { secretNamesIn } from "./aws/secret-names.ts";
import type { Statement } from "./aws/statements.ts";
import type { WrittenLinks } from "./aws/written-links.ts";
import { Inventory } from "./inventory.ts";
import type { Source } from "./network/sources.ts";

/** Both sides of a plan, and what their readers share. */
export interface Inventories {
  before: Inventory;
  after: Inventory;
  /** Sensitive values that can reach a policy without their mark, and that name an AWS account. */
  secretNames: string[];
  /** Most of a policy is the same before and after, and for each of its holders. */
  lastRead: Map<RawChange, Statement[]>;
  /** The address ranges that were read, by their text. Many rules have the same. */
  ranges: Map<string, Source>;
}

export function sidesOfPlan(
  plan: RawPlan,
  references: () => References,
  written?: WrittenLinks,
): Inventories {
  const resources = (plan.resource_changes ?? []).concat(unlisted(plan));
  return {
    before: new Inventory("before", resources, references),
    after: new Inventory("after", resources, references, written),
    secretNames: secretNamesIn(plan),
    lastRead: new Map(),
    ranges: new Map(),
  };
}

/** A targeted plan leaves out the rest of the state, which still grants and denies. */
function unlisted(plan: RawPlan): RawResourceChange[] {
  return unlistedIn(plan.prior_state?.values?.root_module, plan).map(
    ({ address, type = "", values = null, sensitive_values: marks = false }) => ({
      address,
      type,
      change: {
        actions: ["no-op"],
        before: values,
        after: values,
        before_sensitive: marks,
        after_sensitive: marks,
      },
    }),
  );
}
