import { UserError } from "../../../errors.ts";
import { nameKind } from "../../../secrets/names.ts";
import type { Secrets } from "../../../secrets/secrets.ts";
import type { RawPlan, RawResourceChange } from "../../../terraform/plan/format.ts";
import { type ChangeSides, sidesOf } from "../../../terraform/plan/value.ts";
import type { OutputChange, ResourceChange } from "../../report.ts";
import { scrubAddress } from "../../scrub.ts";
import { type Attributes, attributesOf, sidesOfResource } from "./attributes.ts";
import { diffValues } from "./diff.ts";

/*
 * This folder is frozen. Fingerprints, finding ids and drift issues hash the text that it writes, so
 * one changed character voids every open review. A better diff is built beside it, or on its result.
 */

type Action = Pick<ResourceChange, "kind" | "order" | "forgetsOld">;

const ACTIONS = new Map<string, Action>([
  ["create", { kind: "create" }],
  ["update", { kind: "update" }],
  ["delete", { kind: "delete" }],
  ["read", { kind: "read" }],
  ["forget", { kind: "forget" }],
  ["delete,create", { kind: "replace", order: "delete-first" }],
  ["create,delete", { kind: "replace", order: "create-first" }],
  ["create,forget", { kind: "create", forgetsOld: true }],
  ["forget,create", { kind: "create", forgetsOld: true }],
]);

/** Builds on a change that has attributes, from the values that those were read from. */
type Refine = (
  change: ResourceChange,
  resource: RawResourceChange,
  sides: ChangeSides,
) => ResourceChange;

export function resourceChanges(
  plan: RawPlan,
  secrets: Secrets,
  refine: Refine = (change) => change,
): ResourceChange[] {
  const changes: ResourceChange[] = [];
  for (const resource of plan.resource_changes ?? []) {
    const action = actionOf(resource);
    if (!action) continue;
    const movedFrom = previousAddress(resource);
    const importId = resource.change.importing?.id;
    const stateOnly =
      action.kind === "move" || action.kind === "import" || action.kind === "forget";
    const sides = stateOnly ? undefined : sidesOfResource(resource);
    const { attributes, unchanged } = sides
      ? withoutPlanTime(attributesOf(resource, secrets, sides), plan)
      : { attributes: [], unchanged: 0 };
    const change: ResourceChange = {
      address: scrubAddress(resource.address, secrets),
      ...action,
      ...(movedFrom && { movedFrom: scrubAddress(movedFrom, secrets) }),
      ...(resource.change.importing && { imported: true }),
      ...(typeof importId === "string" && { importId: secrets.scrub(importId) }),
      ...(resource.deposed && { deposed: resource.deposed }),
      ...(resource.action_reason && { reason: resource.action_reason }),
      attributes,
      unchanged,
    };
    changes.push(sides && attributes.length > 0 ? refine(change, resource, sides) : change);
  }
  return changes;
}

export const PLAN_TIME_TEXT = "(time of the plan)";

/** What `plantimestamp()` gives, which would make every plan differ from the last. */
export function timeOfPlan({ timestamp }: RawPlan): string | undefined {
  return typeof timestamp === "string" && timestamp.length >= 20 ? timestamp : undefined;
}

function withoutPlanTime<T extends Pick<Attributes, "attributes">>(found: T, plan: RawPlan): T {
  const timestamp = timeOfPlan(plan);
  if (!timestamp) return found;
  const timeless = (text: string): string => text.replaceAll(timestamp, PLAN_TIME_TEXT);
  for (const attribute of found.attributes) {
    if ("after" in attribute && attribute.after.includes(timestamp))
      attribute.after = timeless(attribute.after);
    if (attribute.kind !== "text") continue;
    for (const line of attribute.lines) if (line.kind === "add") line.text = timeless(line.text);
  }
  return found;
}

function actionOf(resource: RawResourceChange): Action | undefined {
  // OpenTofu lists ephemeral resources, which are opened on every run and never stored.
  if (resource.mode === "ephemeral") return undefined;
  const actions = resource.change.actions.join();
  if (actions === "no-op") {
    if (resource.change.importing) return { kind: "import" };
    return previousAddress(resource) && !resource.deposed ? { kind: "move" } : undefined;
  }
  return ACTIONS.get(actions) ?? refuse(actions, resource.address);
}

function previousAddress({ address, previous_address }: RawResourceChange): string | undefined {
  return previous_address === address ? undefined : previous_address;
}

export function outputChanges(plan: RawPlan, secrets: Secrets): OutputChange[] {
  return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]): OutputChange[] => {
    const kind = change.actions.join();
    if (kind === "no-op") return [];
    if (kind !== "create" && kind !== "update" && kind !== "delete")
      return refuse(kind, `output.${name}`);
    const { before, after } = sidesOf(change, nameKind(name) === "secret");
    const old = kind === "create" ? undefined : before;
    const attributes = diffValues(old, kind === "delete" ? undefined : after, [name], secrets);
    // When only an output's mark changes, the engines mark both sides.
    if (attributes.length === 0)
      attributes.push({ path: [name], kind: "sensitive", what: "marked" });
    return [withoutPlanTime({ name, kind, attributes }, plan)];
  });
}

function refuse(actions: string, address: string): never {
  throw new UserError(
    `The plan has the action "${actions}" for ${address}, which this Plumbline does not know and will not guess at. Upgrade Plumbline.`,
  );
}
