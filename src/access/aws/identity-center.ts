// What Identity Center gives its permission sets, users and groups.
import { getOrCompute } from "../../group.ts";
import { child } from "../../terraform/plan/json.ts";
import { type Item, isMarked, type Link } from "../inventory.ts";
import {
  documentAt,
  type PolicyDocument,
  stepOf,
  tiedBy,
  type UnreadHolder,
  unreadHolder,
} from "./holder.ts";
import type { IdentityHolders } from "./identity-holders.ts";
import { outsidePolicy } from "./managed.ts";

const PERMISSION_SET = "aws_ssoadmin_permission_set";

export function addPermissionSets(identities: IdentityHolders): void {
  const { side, sides, names } = identities;
  const sets = (item: Item): UnreadHolder[] =>
    names
      .links(item, "permission_set_arn", PERMISSION_SET)
      .map((link) => identities.holder("permission set", link));
  for (const item of side.ofType(`${PERMISSION_SET}_inline_policy`)) {
    const ties = [stepOf(item, "permission_set_arn")];
    for (const { documents } of sets(item))
      documents.push(documentAt(item, "inline_policy", side, sides, { ties }));
  }
  for (const item of side.ofType("aws_ssoadmin_managed_policy_attachment")) {
    const ties = [stepOf(item, "managed_policy_arn", "permission_set_arn")];
    for (const { documents } of sets(item))
      documents.push(...identities.attached(item, "managed_policy_arn", ties));
  }
  // The policy lies in each account that the set is assigned in, so it is only named.
  for (const item of side.ofType("aws_ssoadmin_customer_managed_policy_attachment")) {
    const argument = "customer_managed_policy_reference";
    const name = child(child(item.values[argument], 0), "name");
    const link: Link = typeof name === "string" ? { name } : { name: "", isUnknown: true };
    const ties = [stepOf(item, argument, "permission_set_arn")];
    for (const { documents } of sets(item))
      documents.push(identities.policy(link, ties, isMarked(item, argument)));
  }
}

export function addAssignments(identities: IdentityHolders): void {
  const { side, names, holders } = identities;
  for (const item of side.ofType("aws_ssoadmin_account_assignment")) {
    const tie = stepOf(item, "principal_id", "permission_set_arn", "target_id");
    const [who] = side.linked(
      item,
      "principal_id",
      ["aws_identitystore_user", "aws_identitystore_group"],
      ["user_id", "group_id"],
    );
    const account =
      typeof item.values.target_id === "string"
        ? item.values.target_id
        : "that is unknown until apply";
    const name = `${who?.name} in account ${account}`;
    const holder = getOrCompute(
      holders,
      `assignment ${name} ${name.includes("until apply") || who?.isUnknown ? item.address : ""}`,
      (key) => unreadHolder(key, name, "identity"),
    );
    for (const set of names.links(item, "permission_set_arn", PERMISSION_SET)) {
      const { documents } = identities.holder("permission set", set);
      for (const document of documents) holder.documents.push(tiedBy(tie, document));
      if (!documents.some(hasStatements))
        holder.documents.push(
          outsidePolicy(`the policies of permission set ${set.name}`, { steps: [tie] }),
        );
    }
  }
}

function hasStatements(document: PolicyDocument): boolean {
  return document.read().statements.length > 0;
}

export function addStoreMembers(identities: IdentityHolders): void {
  const { side } = identities;
  for (const item of side.ofType("aws_identitystore_group_membership")) {
    const origin = {
      steps: [stepOf(item, "member_id", "group_id")],
      isSensitive: isMarked(item, "group_id"),
    };
    const [user] = side.linked(item, "member_id", ["aws_identitystore_user"], ["user_id"]);
    const [group] = side.linked(item, "group_id", ["aws_identitystore_group"], ["group_id"]);
    if (!user || !group) continue;
    const member = { ...user, place: user.isUnknown ? item.address : "" };
    const { documents } = identities.holder("member", member);
    documents.push(outsidePolicy(`the assignments of group ${group.name}`, origin));
  }
}
