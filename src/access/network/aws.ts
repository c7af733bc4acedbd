import { concatAll, getOrCompute } from "../../group.ts";
import { child, type Json } from "../../terraform/plan/json.ts";
import { type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { addMembers, GROUPS, groupNamed, groupsReferred } from "./aws-members.ts";
import { PlannedFields } from "./fields.ts";
import {
  keyOfMatch,
  Network,
  type Rule,
  UNKNOWN_PORTS,
  UNKNOWN_RULES,
  UNKNOWN_SOURCE,
  UNREAD_PORTS,
} from "./firewall.ts";
import { ALL_PORTS, portsOf } from "./ports.ts";
import { ANYONE, nameSource, rangeSource, someName } from "./sources.ts";

const RULES = ["aws_security_group_rule", "aws_vpc_security_group_ingress_rule"];
const PREFIX_LISTS = ["aws_ec2_managed_prefix_list"];

const RANGE_ARGUMENTS = ["cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6"];
const LIST_ARGUMENTS = ["prefix_list_ids", "prefix_list_id"];
const GROUP_ARGUMENTS = [
  "security_groups",
  "source_security_group_id",
  "referenced_security_group_id",
];
const PORT_ARGUMENTS = ["protocol", "ip_protocol", "from_port", "to_port"];
const ARGUMENTS = [RANGE_ARGUMENTS, LIST_ARGUMENTS, GROUP_ARGUMENTS, PORT_ARGUMENTS, "self"].flat();

/** Where a rule is written: a resource of its own, or one of a group's `ingress` blocks. */
interface RulePlace {
  item: Item;
  fields: PlannedFields;
  group: string;
  isSensitive: boolean;
  /** All of the group's blocks, for one of them. */
  blocks?: PlannedFields[];
}

/** Security groups, with their ingress rules and their members. */
export function awsNetworks(sides: Inventories): [Network, Network] {
  const [before, after] = [new Network(sides.before), new Network(sides.after)];
  for (const network of [before, after]) {
    const { side } = network;
    for (const { address } of side.ofType(...GROUPS)) network.firewall(address, { address });
    for (const item of side.ofType(...RULES)) addRule(network, item, side, sides);
    addMembers(network, side, sides);
  }

  // A group's `ingress` repeats the rules that have a resource, and keeps them after they are gone.
  const mirrored = new Map<string, Set<string>>();
  for (const item of sides.before.ofType(...GROUPS)) {
    const { rules } = before.firewall(item.address);
    let own = inlineRules(item, sides.before, sides);
    if (rules.length > 0) {
      const separate = new Set(rules.map(keyOfMatch));
      mirrored.set(item.address, new Set(own.map(keyOfMatch).filter((key) => separate.has(key))));
      own = own.filter((rule) => !separate.has(keyOfMatch(rule)));
    }
    before.add(item.address, own);
    // Destroying a default group only drops it from the state.
    if (isDefault(item) && !sides.after.at(item.address))
      after.add(item.address, own, { address: item.address });
  }
  for (const item of sides.after.ofType(...GROUPS)) {
    const isNew = item.change.actions.includes("create");
    const stale = isNew ? undefined : mirrored.get(item.address);
    const listed = inlineRules(item, sides.after, sides);
    after.add(item.address, stale ? listed.filter((rule) => !stale.has(keyOfMatch(rule))) : listed);
    if (isDefault(item) && !item.change.before && !sides.after.isUnknown(item, "vpc_id")) {
      const why = "taking over a default group removes rules that the plan does not show";
      // As a deny, since it lets nobody in.
      after.add(item.address, [{ ...unknownRule(item, why), isDeny: true }]);
    }
  }
  return [before, after];
}

function isDefault({ type }: Item): boolean {
  return type === "aws_default_security_group";
}

function unknownRule({ address }: Item, why: string): Rule {
  return { address, source: ANYONE, ports: ALL_PORTS, why };
}

function addRule(network: Network, item: Item, side: Inventory, sides: Inventories): void {
  const fields = PlannedFields.of(item, side);
  if (fields.get("type") === "egress") return;
  const argument = "security_group_id";
  const named = groupNamed(fields.get(argument), side, sides)?.name;
  const [referred, ...others] = named ? [] : groupsReferred(item, argument, side, true);
  const certain = named ?? side.certain(item, argument, GROUPS)?.address;
  const isLikely = others.length === 0 && !side.mayComeFromOutside(item, argument);
  const known = certain ?? (isLikely ? referred?.address : undefined);
  // With no group to name, the rule stands for it.
  const group = known ?? item.address;
  const rules = rulesAt(
    { item, fields, group, isSensitive: isMarked(item, ...ARGUMENTS) },
    side,
    sides,
  );
  const add = (key: string, added: Rule[]): void => {
    network.add(key, added);
    if (!side.at(key) && isMarked(item, argument)) network.hide(key, item.address);
  };
  add(group, certain ? rules : rules.map((rule) => ({ ...rule, isGuessed: true })));

  const earlier = groupNamed(child(item.change.before, argument), sides.before, sides)?.name;
  if (known || !earlier) return;
  const why = "a rule's security group is known only after apply";
  add(
    earlier,
    rules.map((rule) => ({ ...rule, why })),
  );
}

function inlineRules(item: Item, side: Inventory, sides: Inventories): Rule[] {
  const group = PlannedFields.of(item, side);
  if (group.isWhollyUnknown("ingress")) {
    // A new group's is unknown too when the code leaves it out.
    const isSet = !item.change.actions.includes("create") || side.isDerived(item, "ingress");
    return isSet ? [unknownRule(item, UNKNOWN_RULES)] : [];
  }
  const blocks = group.blocks("ingress");
  const isSensitive = isMarked(item, "ingress");
  return concatAll(
    blocks.map((fields) =>
      rulesAt({ item, fields, group: item.address, isSensitive, blocks }, side, sides),
    ),
  );
}

function rulesAt(place: RulePlace, side: Inventory, sides: Inventories): Rule[] {
  const { item, fields, isSensitive } = place;
  const protocol = fields.get("protocol") ?? fields.get("ip_protocol");
  const read = portsOf(protocol, fields.number("from_port"), fields.number("to_port"));
  const isUnknown = read !== ALL_PORTS && fields.isUnknown(...PORT_ARGUMENTS);
  const ports = (isUnknown ? portsOf(protocol) : read) ?? ALL_PORTS;
  const ofPorts = isUnknown ? UNKNOWN_PORTS : read ? undefined : UNREAD_PORTS;
  return sourcesAt(place, side, sides).map(({ source, why = ofPorts }) => ({
    address: item.address,
    source,
    ports,
    isSensitive,
    why,
  }));
}

type Found = Pick<Rule, "source" | "why">;

function sourcesAt(place: RulePlace, side: Inventory, sides: Inventories): Found[] {
  const { fields, group } = place;
  const found = fields
    .texts(...RANGE_ARGUMENTS)
    .map((text): Found => ({ source: getOrCompute(sides.ranges, text, rangeSource) }));
  if (fields.get("self") === true) found.push({ source: nameSource(group) });
  for (const id of fields.texts(...GROUP_ARGUMENTS))
    found.push({ source: nameSource(groupNamed(id, side, sides)?.name ?? id) });
  for (const id of fields.texts(...LIST_ARGUMENTS))
    found.push({ source: nameSource(side.named(id, PREFIX_LISTS)?.name ?? id) });
  if (fields.isKnown) return found;

  if (fields.isUnknown(...RANGE_ARGUMENTS)) found.push({ source: ANYONE, why: UNKNOWN_SOURCE });
  if (fields.isUnknown("self")) found.push({ source: nameSource(group), why: UNKNOWN_SOURCE });

  // The provider works out `source_security_group_id` for a rule with another kind of source.
  const isComputed = found.length > 0 && fields.isUnknown("source_security_group_id");
  const isAlone =
    isComputed && !fields.get("prefix_list_ids") && !fields.isUnknown("prefix_list_ids");
  const groups = isAlone
    ? []
    : newSources(place, GROUP_ARGUMENTS, GROUPS, "a security group", side);
  return [
    ...found,
    ...groups.filter(({ why }) => !(why && isComputed)),
    ...newSources(place, LIST_ARGUMENTS, PREFIX_LISTS, "a prefix list", side),
  ];
}

/** The groups or prefix lists that have no ID yet, and that only a reference names. */
function newSources(
  { item, fields, blocks }: RulePlace,
  names: string[],
  types: string[],
  kind: string,
  side: Inventory,
): Found[] {
  const name = names.find((one) => fields.isUnknown(one));
  if (!name) return [];
  const referred = side.referred(item, blocks ? "ingress" : name, types);
  const fresh = referred.filter(({ values }) => !values.id);
  const isList = name.endsWith("s");
  // The plan has one list of references for all blocks.
  const isOnly = !blocks || blocks.filter((block) => block.isUnknown(name)).length === 1;
  const isCertain = fresh.length === 1 || (fresh.length > 1 && isList && isOnly);
  const some = (label: string): Found => ({
    source: someName(label),
    why: UNKNOWN_SOURCE,
  });
  if (!isCertain) return [some(fresh.map(({ address }) => address).join(" or ") || kind)];
  // An unknown list hides its known members too. Those are the ones that no other block accounts for.
  const usesOf = (id: Json | undefined, among: PlannedFields[]): number =>
    among.filter((block) => block.texts(name).some((one) => one === id)).length;
  const earlier = new PlannedFields(item.change.before, undefined).blocks("ingress");
  const hidden = (isList && fields.isWhollyUnknown(name) ? referred : []).filter(
    ({ values: { id } }) => id && usesOf(id, blocks ?? []) < Math.max(1, usesOf(id, earlier)),
  );
  return [
    ...fresh.map(({ address }) => ({ source: nameSource(address) })),
    ...hidden.map(({ address }) => ({
      source: nameSource(address),
      why: isOnly ? undefined : UNKNOWN_SOURCE,
    })),
  ];
}
