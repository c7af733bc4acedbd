import { isDeepStrictEqual } from "node:util";
import { getOrCompute, groupBy } from "../../group.ts";
import { type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { PlannedFields } from "./fields.ts";
import {
  type Membership,
  Network,
  type Rule,
  UNKNOWN_ORDER,
  UNKNOWN_PORTS,
  UNKNOWN_RULES,
  UNKNOWN_SOURCE,
} from "./firewall.ts";
import { ALL_PORTS, portsOf } from "./ports.ts";
import { type RuleService, servicesWritten } from "./services.ts";
import {
  ANYONE,
  INTERNET,
  nameSource,
  rangeSource,
  type Source,
  someName,
  withNames,
} from "./sources.ts";

const GROUP = "azurerm_network_security_group";
const RULE = "azurerm_network_security_rule";
const APPLICATION_GROUPS = ["azurerm_application_security_group"];

/** The types that put a resource behind a group: the argument that names it, and its type. */
const ASSOCIATIONS = [
  ["azurerm_subnet_network_security_group_association", "subnet_id", "azurerm_subnet"],
  [
    "azurerm_network_interface_security_group_association",
    "network_interface_id",
    "azurerm_network_interface",
  ],
] as const;

const PORTS = ["destination_port_range", "destination_port_ranges"];
const prefixes = (end: string): string[] => [`${end}_address_prefix`, `${end}_address_prefixes`];
const applications = (end: string): string => `${end}_application_security_group_ids`;
const ARGUMENTS = [
  ...["source", "destination"].flatMap((end) => [...prefixes(end), applications(end)]),
  ...PORTS,
  "protocol",
  "access",
];

const DEFAULTS = "default rules";
const DEFAULT_TAGS = ["VirtualNetwork", "AzureLoadBalancer"];

/** Network security groups, with their inbound rules and the subnets and interfaces behind them. */
export function azureNetworks(sides: Inventories): [Network, Network] {
  const [before, after] = [new Network(sides.before), new Network(sides.after)];
  // A group's `security_rule` repeats the rules that have a resource, and keeps them after they are gone.
  const separate = new Set<string>();
  const idOf = (group: string, rule: PlannedFields): string =>
    `${group} ${lower(rule.get("name"))}`;
  for (const network of [before, after]) {
    const { side } = network;
    network.add(DEFAULTS, defaultRules());
    for (const { address } of side.ofType(GROUP))
      network.firewall(address, { address, within: DEFAULTS });
    const groups = groupBy(side.ofType(GROUP), ({ values }) => lower(values.name));
    for (const item of side.ofType(RULE)) {
      const key = addRule(network, item, groups);
      if (network === before) separate.add(idOf(key, PlannedFields.of(item, side)));
    }
    for (const item of side.ofType(GROUP)) {
      const isNew = network === after && item.change.actions.includes("create");
      const old = sides.before.at(item.address);
      const mirror = groupBy(
        old && !isNew ? PlannedFields.of(old, sides.before).blocks("security_rule") : [],
        (block) => block.get("name"),
      );
      const isMirrored = (block: PlannedFields): boolean =>
        separate.has(idOf(item.address, block)) &&
        (mirror.get(block.get("name")) ?? []).some((one) =>
          isDeepStrictEqual(rulesOf(item, one, side), rulesOf(item, block, side)),
        );
      const fields = PlannedFields.of(item, side);
      const own = fields.blocks("security_rule").filter((block) => !isMirrored(block));
      network.add(
        item.address,
        own.flatMap((block) => rulesOf(item, block, side)),
      );
      // A new group's is unknown too when the code leaves it out.
      if (
        fields.isWhollyUnknown("security_rule") &&
        (!isNew || side.isDerived(item, "security_rule"))
      ) {
        const rule = {
          address: item.address,
          source: ANYONE,
          ports: ALL_PORTS,
          why: UNKNOWN_RULES,
        };
        network.add(item.address, [rule, { ...rule, isDeny: true, priority: 65_500 }]);
      }
    }
    addAssociations(network);
  }
  addUnguarded(before, after);
  return [before, after];
}

function defaultRules(): Rule[] {
  return DEFAULT_TAGS.map((tag, i) => ({
    address: "",
    source: nameSource(tag),
    ports: ALL_PORTS,
    priority: 65_000 + i,
  }));
}

/** Gives its group's key. */
function addRule(network: Network, item: Item, groups: Map<string, Item[]>): string {
  const { side } = network;
  const argument = "network_security_group_name";
  const { [argument]: name, resource_group_name: resourceGroup } = item.values;
  const isHere = ({ values: { resource_group_name: own } }: Item): boolean =>
    !own || !resourceGroup || lower(own) === lower(resourceGroup);
  const candidates = name
    ? (groups.get(lower(name)) ?? []).filter(isHere)
    : side.referred(item, argument, [GROUP]);
  const outside =
    typeof name === "string" ? `${lower(resourceGroup)}/${lower(name)}` : item.address;
  const key = candidates.length === 1 ? (candidates[0] as Item).address : outside;
  const isGuessed = !resourceGroup || (!name && !side.certain(item, argument, [GROUP]));
  const rules = rulesOf(item, PlannedFields.of(item, side), side);
  network.add(
    key,
    rules.map((rule) => ({ isGuessed, ...rule })),
    { within: DEFAULTS },
  );
  if (key === outside && isMarked(item, argument, "resource_group_name"))
    network.hide(key, item.address);
  return key;
}

function rulesOf(item: Item, fields: PlannedFields, side: Inventory): Rule[] {
  if (lower(fields.get("direction")) === "outbound") return [];
  const isDeny = lower(fields.get("access")) === "deny";
  // A client picks its own port, so a deny of some stops nobody.
  const clientPorts = fields.texts("source_port_range", "source_port_ranges");
  const isForAll =
    clientPorts.length === 0 || clientPorts.some((text) => /^(?:\*|[01]-65535)$/.test(text));
  if (isDeny && !isForAll) return [];

  const sources = endsOf("source", item, fields, side);
  const targets = endsOf("destination", item, fields, side);
  const isEverywhere =
    targets.length === 0 ||
    targets.some(({ source, why }) => why || source.isWhole || source.label === "VirtualNetwork");
  const destinations = isEverywhere ? [undefined] : targets.map(({ source }) => source);
  const isUncertain =
    fields.isUnknown("access", "direction", "priority") ||
    (isDeny && targets.some(({ why }) => why));
  const common = {
    address: item.address,
    priority: fields.number("priority") ?? 0,
    isDeny,
    isSensitive: isMarked(item, "security_rule", ...ARGUMENTS),
  };
  return sources.flatMap(({ source, why: ofSource }) =>
    servicesOf(fields).flatMap(({ ports, why }) =>
      destinations.map((destination) => ({
        source: isDeny ? withNames(source) : source,
        ports,
        destination,
        why: why ?? ofSource ?? (isUncertain ? UNKNOWN_ORDER : undefined),
        ...common,
      })),
    ),
  );
}

function servicesOf(fields: PlannedFields): RuleService[] {
  const protocol = fields.get("protocol");
  const whole = portsOf(protocol) ?? ALL_PORTS;
  const unknown = fields.isUnknown("protocol", ...PORTS)
    ? [{ ports: whole, why: UNKNOWN_PORTS }]
    : [];
  const written = fields.isUnknown("protocol") ? [] : fields.texts(...PORTS);
  const known = servicesWritten(
    protocol,
    written.flatMap((text) => text.split(",")),
  );
  return [...known, ...unknown];
}

function endsOf(
  end: "source" | "destination",
  item: Item,
  fields: PlannedFields,
  side: Inventory,
): Pick<Rule, "source" | "why">[] {
  const argument = applications(end);
  const found: Pick<Rule, "source" | "why">[] = [
    ...fields.texts(...prefixes(end)).map(prefixSource),
    ...fields.texts(argument).map((id) => nameSource(nameOf(id, APPLICATION_GROUPS, side))),
  ].map((source) => ({ source }));
  if (fields.isUnknown(...prefixes(end))) found.push({ source: ANYONE, why: UNKNOWN_SOURCE });
  if (!fields.isUnknown(argument)) return found;
  // The plan has one list of references for all of a group's blocks.
  const referred = side.referred(
    item,
    item.type === RULE ? argument : "security_rule",
    APPLICATION_GROUPS,
  );
  return referred.length === 1 || (item.type === RULE && referred.length > 0)
    ? [...found, ...referred.map(({ address }) => ({ source: nameSource(address) }))]
    : [...found, { source: someName("an application security group"), why: UNKNOWN_SOURCE }];
}

function prefixSource(text: string): Source {
  const name = lower(text.trim());
  if (name === "*" || name === "any") return { ...ANYONE, label: text };
  if (name === "internet") return INTERNET;
  return rangeSource(DEFAULT_TAGS.find((tag) => lower(tag) === name) ?? text);
}

function addAssociations({ side, memberships }: Network): void {
  const argument = "network_security_group_id";
  for (const [type, memberArgument, memberType] of ASSOCIATIONS) {
    for (const item of side.ofType(type)) {
      const { address } = item;
      const linked = (name: string, types: string[]): string | undefined => {
        const value = item.values[name];
        if (typeof value === "string") return nameOf(value, types, side);
        const referred = side.referred(item, name, types);
        return referred.length === 1 ? referred[0]?.address : undefined;
      };
      const named = linked(memberArgument, [memberType]);
      const member = named && (side.at(named) || !isMarked(item, memberArgument)) ? named : address;
      const group = linked(argument, [GROUP]);
      const membership: Membership = { member, address, firewall: group ?? address };
      if (!group) membership.why = "its network security group is known only after apply";
      else if (!side.at(group)) {
        membership.why = `the rules of ${group} are not all in this root`;
        membership.isSensitive = isMarked(item, argument);
      }
      memberships.push(membership);
    }
  }
}

/** Without a group a subnet or an interface filters nothing, so leaving the last one is no loss. */
function addUnguarded(before: Network, after: Network): void {
  const guarded = new Set(after.memberships.map(({ member }) => member));
  for (const { member, address } of before.memberships) {
    if (guarded.has(member) || (before.side.at(member) && !after.side.at(member))) continue;
    const why = "it loses its network security group, and then stops no traffic itself";
    after.memberships.push({ member, address, firewall: "no group", why });
  }
}

// Azure gives one ID in several letter cases.
const indexes = new WeakMap<Inventory, Map<string, Map<string, Item[]>>>();

/** The address of the resource with this ID. For one outside the root, its resource group and name. */
function nameOf(id: string, types: string[], side: Inventory): string {
  const index = getOrCompute(
    getOrCompute(indexes, side, () => new Map<string, Map<string, Item[]>>()),
    types.join(),
    () => groupBy(side.ofType(...types), ({ values }) => lower(values.id)),
  );
  return (
    index.get(lower(id))?.[0]?.address ??
    lower(id).replace(/^.*\/resourcegroups\/([^/]+)\/providers\/[^/]+\/[^/]+/, "$1")
  );
}

function lower(value: unknown): string {
  return typeof value === "string" ? value.toLowerCase() : "";
}
