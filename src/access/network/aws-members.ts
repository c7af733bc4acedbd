import type { Path } from "../../terraform/hcl/print.ts";
import {
  child,
  isObject,
  type Json,
  type JsonObject,
  membersOf,
} from "../../terraform/plan/json.ts";
import { hasMark } from "../../terraform/plan/value.ts";
import { type Inventory, type Item, isMarked, type Link } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import type { Membership, Network } from "./firewall.ts";

export const GROUPS = ["aws_security_group", "aws_default_security_group"];

// Over a hundred types name their groups so.
const ARGUMENTS = new Set([
  "security_groups",
  "security_group_ids",
  "vpc_security_groups",
  "vpc_security_group_ids",
]);
// The most numerous of those that do not, which need no search.
const OFF_NETWORK = /^aws_(?:iam|s3|sns|sqs|kms)_/;

/** The types that put another resource in a group: the argument that names it, and its type. */
const ATTACHMENTS = [
  ["aws_network_interface_sg_attachment", "network_interface_id", "aws_network_interface"],
  ["aws_vpc_endpoint_security_group_association", "vpc_endpoint_id", "aws_vpc_endpoint"],
] as const;

/** An argument that names groups, at any depth of `argument`. */
interface Mention {
  argument: string;
  values: Json[];
  /** Marks that pick it out of `argument`, if it is unknown. */
  unknown?: Json | undefined;
  /** Not even the number of groups is known. */
  isWhole: boolean;
}

/** By ID or name, which may follow an account's number. */
export function groupNamed(
  value: Json | undefined,
  side: Inventory,
  { before }: Inventories,
): Link | undefined {
  if (typeof value !== "string") return undefined;
  const id = value.replace(/^\d{12}\/(?=sg-)/, "");
  const link = side.named(id, GROUPS);
  return link?.item ? link : before.named(id, GROUPS);
}

/** With `isNew`, only those whose ID is unknown: no other can make a single value unknown. */
export function groupsReferred(
  item: Item,
  argument: string,
  side: Inventory,
  isNew: boolean,
): Item[] {
  return side.referred(item, argument, GROUPS).filter(({ values }) => !isNew || !values.id);
}

export function addMembers(network: Network, side: Inventory, sides: Inventories): void {
  // A member's own list repeats its attachments, and keeps them after they are gone.
  const keyOf = ({ member, firewall }: Membership): string => `${member} ${firewall}`;
  const mirrored = new Set(attached(sides.before, sides).map(keyOf));
  for (const [type, items] of side.byType) {
    if (!type.startsWith("aws_") || OFF_NETWORK.test(type) || GROUPS.includes(type)) continue;
    for (const item of items) {
      for (const mention of mentionsOf(item, side))
        for (const one of membershipsOf(item.address, item, mention, side, sides))
          if (mirrored.size === 0 || !mirrored.has(keyOf(one))) network.memberships.push(one);
    }
  }
  for (const one of attached(side, sides)) network.memberships.push(one);
}

function attached(side: Inventory, sides: Inventories): Membership[] {
  const argument = "security_group_id";
  return ATTACHMENTS.flatMap(([type, memberArgument, memberType]) =>
    side.ofType(type).flatMap((item) => {
      const [link] = side.linked(item, memberArgument, [memberType], ["id"]);
      const isNamed = link && !link.isUnknown && (link.item || !isMarked(item, memberArgument));
      const values = [item.values[argument] ?? null];
      const unknown = side.isUnknown(item, argument) || undefined;
      const mention = { argument, values, unknown, isWhole: false };
      return membershipsOf(isNamed ? link.name : item.address, item, mention, side, sides);
    }),
  );
}

function membershipsOf(
  member: string,
  item: Item,
  { argument, values, unknown, isWhole }: Mention,
  side: Inventory,
  sides: Inventories,
): Membership[] {
  const { address } = item;
  const memberships: Membership[] = [];
  for (const value of values) {
    const link = groupNamed(value, side, sides);
    if (!link) continue;
    const firewall = link.name;
    if (link.item) memberships.push({ member, address, firewall });
    else {
      const why = `the rules of ${firewall} are not all in this root`;
      memberships.push({ member, address, firewall, why, isSensitive: isMarked(item, argument) });
    }
  }
  if (!unknown) return memberships;
  const referred = groupsReferred(item, argument, side, !isWhole);
  for (const group of referred) memberships.push({ member, address, firewall: group.address });
  // A list that the code leaves out is unknown too, until the provider has filled it in.
  // A block that the plan has and its configuration lacks is a `dynamic` one.
  const isSet =
    !isWhole ||
    !item.change.actions.includes("create") ||
    side.isDerived(item, argument, unknown) ||
    (unknown !== true && !side.isUnknown(item, argument));
  if (isSet && referred.every(({ values }) => values.id)) {
    const why = "its security groups are known only after apply";
    memberships.push({ member, address, firewall: `${address} ${argument}`, why });
  }
  return memberships;
}

function mentionsOf({ values, change }: Item, { side }: Inventory): Mention[] {
  const mentions: Mention[] = [];
  findMentions(values, side === "after" ? change.after_unknown : undefined, [], mentions);
  if (!mentions.some(({ argument }) => argument === "security_groups")) return mentions;
  // An instance has its groups twice, and their names go stale when their IDs change.
  const hasIds = mentions.some(
    ({ argument, values: ids }) => argument === "vpc_security_group_ids" && ids.length > 0,
  );
  const isNew = side === "after" && change.actions.includes("create");
  const isUpdated =
    !isNew &&
    mentions.some(({ argument, unknown }) => argument === "vpc_security_group_ids" && unknown);
  return mentions.filter(
    ({ argument }) => argument !== "security_groups" || !(hasIds || isUpdated),
  );
}

/** Adds the mentions within `value`, which lies at `path`. */
function findMentions(
  value: Json[] | JsonObject,
  marks: Json | undefined,
  path: Path,
  found: Mention[],
): void {
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const inner = value[i];
      if (isNested(inner)) findMentions(inner, child(marks, i), [...path, i], found);
    }
    return;
  }
  for (const key in value) {
    const inner = value[key];
    if (ARGUMENTS.has(key)) found.push(mentionAt([...path, key], inner, child(marks, key)));
    else if (isNested(inner) && key !== "tags" && key !== "tags_all")
      findMentions(inner, child(marks, key), [...path, key], found);
  }
  // The plan leaves out a value that is unknown.
  if (isObject(marks))
    for (const key in marks)
      if (ARGUMENTS.has(key) && !Object.hasOwn(value, key))
        found.push(mentionAt([...path, key], undefined, marks[key]));
}

function isNested(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === "object" && value !== null;
}

function mentionAt(path: Path, value: Json | undefined, marks: Json | undefined): Mention {
  const nest = (inner: Json, key: string | number): Json =>
    typeof key === "number" ? [inner] : { [key]: inner };
  return {
    argument: String(path[0]),
    values: membersOf(value ?? undefined),
    unknown: hasMark(marks) ? path.slice(1).reduceRight(nest, true) : undefined,
    isWhole: marks === true,
  };
}
