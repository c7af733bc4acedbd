import { getOrCompute, groupBy } from "../../group.ts";
import { child } from "../../terraform/plan/json.ts";
import { alters, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { documentAt, gapAt, type Holders, stepOf, tiedBy, type UnreadHolder } from "./holder.ts";
import { addAssignments, addPermissionSets, addStoreMembers } from "./identity-center.ts";
import { IdentityHolders } from "./identity-holders.ts";
import { type IdentityKind, KINDS, namesakesIn } from "./identity-names.ts";
import { outsidePolicy } from "./managed.ts";
import type { GrantStep } from "./statements.ts";

/** By an identity's key, the names or ARNs of its policies that a resource of their own manages. */
type Separate = Record<"inline" | "attached", Map<string, Set<unknown>>>;

/** What each role, user, group and permission set may do, before and after. */
export function identitiesOf(sides: Inventories): [before: Holders, after: Holders] {
  const shared = { heldPolicies: new Set<string>(), namesakes: namesakesIn(sides) };
  const before = new IdentityHolders(sides.before, sides, shared);
  const after = new IdentityHolders(sides.after, sides, shared);
  // Shared, since a role repeats what separate resources gave it before, and the plan leaves that copy stale.
  const separate: Separate = { inline: new Map(), attached: new Map() };
  for (const identities of [before, after]) {
    for (const kind of KINDS) addSeparate(identities, kind, separate);
    addPermissionSets(identities);
    addRoles(identities, separate);
    for (const item of identities.side.ofType("aws_iam_user"))
      addBoundary(identities, identities.holder("user", { name: item.address, item }), item);
  }
  for (const identities of [before, after]) {
    addGroupMembers(identities);
    addAssignments(identities);
    addStoreMembers(identities);
    addUnattached(identities, shared.heldPolicies);
  }
  return [before.holders, after.holders];
}

function addSeparate(identities: IdentityHolders, kind: IdentityKind, separate: Separate): void {
  const { side, sides, names } = identities;
  const note = (how: keyof Separate, key: string, policy: unknown): void => {
    getOrCompute(separate[how], key, () => new Set()).add(policy);
  };
  for (const item of side.ofType(`aws_iam_${kind}_policy`)) {
    const ties = [stepOf(item, kind)];
    for (const link of names.identities(item, kind, kind)) {
      const { key, documents } = identities.holder(kind, link);
      note("inline", key, item.values.name);
      documents.push(documentAt(item, "policy", side, sides, { ties }));
    }
  }
  for (const [type, argument] of [
    [`aws_iam_${kind}_policy_attachment`, kind],
    ["aws_iam_policy_attachment", `${kind}s`],
  ] as const) {
    for (const item of side.ofType(type)) {
      const ties = [stepOf(item, "policy_arn", argument)];
      for (const link of names.identities(item, argument, kind)) {
        const { key, documents } = identities.holder(kind, link);
        note("attached", key, item.values.policy_arn);
        documents.push(...identities.attached(item, "policy_arn", ties));
      }
    }
  }
  for (const item of side.ofType(`aws_iam_${kind}_policy_attachments_exclusive`)) {
    const ties = [stepOf(item, "policy_arns")];
    for (const link of names.identities(item, `${kind}_name`, kind))
      identities
        .holder(kind, link)
        .documents.push(...identities.attached(item, "policy_arns", ties));
  }
}

/** The resources of a type that removes from a role the policies that it does not list. */
interface Exclusives {
  byKey: Map<string, Item>;
  /** The step that removes, even where only the plan brings it. */
  stepsFor(key: string, role: Item): GrantStep[];
}

function exclusivesOf({ side, sides, names }: IdentityHolders, type: string): Exclusives {
  const byKey = new Map<string, Item>();
  for (const item of side.ofType(type))
    for (const link of names.identities(item, "role_name", "role"))
      byKey.set(names.keyOf("role", link), item);
  const planned = groupBy(sides.after.ofType(type), ({ values }) => values.role_name);
  return {
    byKey,
    stepsFor(key, role) {
      const item = byKey.get(key) ?? planned.get(role.values.name)?.[0];
      return item ? [stepOf(item, "policy_names", "policy_arns")] : [];
    },
  };
}

/** What a role's own arguments give it, less the copies of what is `separate`. */
function addRoles(identities: IdentityHolders, separate: Separate): void {
  const { side, sides, names } = identities;
  const onlyInline = exclusivesOf(identities, "aws_iam_role_policies_exclusive");
  const onlyAttached = exclusivesOf(identities, "aws_iam_role_policy_attachments_exclusive");

  function addInline({ key, documents }: UnreadHolder, role: Item): void {
    const listed = onlyInline.byKey.get(key)?.values.policy_names;
    const blocks = role.values.inline_policy;
    if (!Array.isArray(blocks) && !side.isUnknown(role, "inline_policy")) return;
    const isRewritten = side.side === "after" && alters(role, "inline_policy");
    for (const block of Array.isArray(blocks) ? blocks : [null]) {
      const name = child(block, "name");
      const isOwn = block === null || isRewritten || !separate.inline.get(key)?.has(name);
      if (!isOwn || (Array.isArray(listed) && !listed.includes(name ?? ""))) continue;
      const [ties, text] = [onlyInline.stepsFor(key, role), child(block, "policy") ?? null];
      documents.push(documentAt(role, "inline_policy", side, sides, { ties, text }));
    }
  }

  function addAttached({ key, documents }: UnreadHolder, role: Item): void {
    if (onlyAttached.byKey.has(key)) return;
    const argument = "managed_policy_arns";
    for (const link of names.linked(role, argument, "aws_iam_policy")) {
      if (separate.attached.get(key)?.has(link.item ? link.item.values.arn : link.name)) continue;
      const ties = [stepOf(role, argument), ...onlyAttached.stepsFor(key, role)];
      documents.push(identities.policy(link, ties, isMarked(role, argument)));
    }
  }

  for (const role of side.ofType("aws_iam_role")) {
    const holder = identities.holder("role", { name: role.address, item: role });
    addInline(holder, role);
    addAttached(holder, role);
    addBoundary(identities, holder, role);
  }
}

function addBoundary(identities: IdentityHolders, holder: UnreadHolder, item: Item): void {
  const argument = "permissions_boundary";
  const steps = [stepOf(item, argument)];
  holder.boundarySteps = steps;
  const link = identities.side.linked(item, argument, ["aws_iam_policy"])[0];
  if (!link) return;
  const { statements, gaps } = identities.policy(link, steps, isMarked(item, argument)).read();
  holder.boundarySteps = (statements[0] ?? gaps[0])?.origin.steps ?? steps;
  for (const { origin, why } of gaps) holder.documents.push(gapAt(origin, why));
  if (gaps.length > 0) return;
  if (!statements.some(({ isOpaque }) => isOpaque)) holder.boundary = statements;
  // A new identity's grants are shown in full, as if nothing limited them.
  else if (item.change.before && item.change.after)
    holder.documents.push(
      gapAt(
        { steps },
        "its permissions boundary changes, and that policy's text is not in the plan",
      ),
    );
}

function addGroupMembers(identities: IdentityHolders): void {
  const { side, names } = identities;
  const join = (item: Item, users: string, groups: string): void => {
    const tie = stepOf(item, users, groups);
    for (const group of names.identities(item, groups, "group")) {
      const given = identities.holder("group", group).documents.map((one) => tiedBy(tie, one));
      // A group outside the root has policies that the plan does not show.
      if (!group.item) {
        const origin = { steps: [tie], isSensitive: isMarked(item, groups) };
        given.push(outsidePolicy(`the policies of group ${group.name}`, origin));
      }
      for (const user of names.identities(item, users, "user"))
        identities.holder("user", user).documents.push(...given);
    }
  };
  for (const item of side.ofType("aws_iam_group_membership")) join(item, "users", "group");
  for (const item of side.ofType("aws_iam_user_group_membership")) join(item, "user", "groups");
}

/** Another root may attach a policy that nothing here holds. */
function addUnattached(identities: IdentityHolders, held: Set<string>): void {
  const { side, sides } = identities;
  for (const item of side.ofType("aws_iam_policy")) {
    if (held.has(item.address)) continue;
    const { documents } = identities.holder("policy", { name: item.address, item });
    documents.push(documentAt(item, "policy", side, sides));
  }
}
