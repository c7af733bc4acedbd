import { type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { PlannedFields } from "./fields.ts";
import {
  Network,
  type Rule,
  UNKNOWN_ORDER,
  UNKNOWN_PORTS,
  UNKNOWN_RULES,
  UNKNOWN_SOURCE,
} from "./firewall.ts";
import { ALL_PORTS, portsOf } from "./ports.ts";
import { type RuleService, servicesWritten } from "./services.ts";
import { ANYONE, nameSource, rangeSource, type Source, someName, withNames } from "./sources.ts";

const NETWORKS = ["google_compute_network"];
const SUBNETWORKS = ["google_compute_subnetwork"];
const ACCOUNTS = ["google_service_account"];
const MACHINES = [
  "google_compute_instance",
  "google_compute_instance_from_template",
  "google_compute_instance_template",
  "google_compute_region_instance_template",
];

const SOURCES = ["source_ranges", "source_tags", "source_service_accounts"];
const TARGETS = ["target_tags", "target_service_accounts"];
const ARGUMENTS = [...SOURCES, ...TARGETS, "allow", "deny", "destination_ranges", "network"];

/** A VPC network. */
interface Vpc {
  key: string;
  name: string;
  address?: string;
}

/** VPC firewall rules. A network is one firewall, and each tag or service account in it another. */
export function googleNetworks(sides: Inventories): [Network, Network] {
  const [before, after] = [new Network(sides.before), new Network(sides.after)];
  for (const network of [before, after])
    for (const item of network.side.ofType("google_compute_firewall")) addFirewall(network, item);
  const isTarget = (key: string): boolean => before.firewalls.has(key) || after.firewalls.has(key);
  for (const network of [before, after])
    for (const item of network.side.ofType(...MACHINES)) addMachine(network, item, isTarget, sides);
  return [before, after];
}

function addFirewall(network: Network, item: Item): void {
  const { side } = network;
  const fields = PlannedFields.of(item, side);
  if (fields.get("disabled") === true || /^egress$/i.test(fields.texts("direction").join())) return;
  const vpc =
    vpcNamed(fields.get("network"), item, side) ??
    only(side.referred(item, "network", NETWORKS).map(vpcOf));
  const { key, name, address } = vpc ?? { key: item.address, name: item.address };
  const targets = [
    ...fields.texts("target_tags").map(tagged),
    ...accountsOf(item, "target_service_accounts", side),
  ];
  const hasUnknownTarget =
    fields.isUnknown("target_tags") || isUntraced(item, "target_service_accounts", side);
  const isGuessed =
    fields.isUnknown("target_service_accounts") ||
    (fields.isUnknown("network") && !side.certain(item, "network", NETWORKS));
  const rules = rulesOf(item, fields, side).map((rule) => ({ isGuessed, ...rule }));
  const asUnknown = (why: string): Rule[] => rules.map((rule) => ({ ...rule, why }));

  const isEverywhere = targets.length === 0 && !hasUnknownTarget;
  const general = hasUnknownTarget ? asUnknown("a rule's target is known only after apply") : [];
  network.add(key, isEverywhere ? rules : general, { name, address });
  for (const target of targets)
    network.add(`${target} ${key}`, rules, { name: `${target} in ${name}`, address, within: key });

  const hidden = [
    ...(isMarked(item, "network") && !address ? [key] : []),
    ...(isMarked(item, ...TARGETS, "network") ? targets.map((target) => `${target} ${key}`) : []),
  ];
  for (const one of hidden) network.hide(one, item.address);
}

function rulesOf(item: Item, fields: PlannedFields, side: Inventory): Rule[] {
  // Most arguments are unknown too where the code leaves them out.
  const isUnknown = (...names: string[]): boolean =>
    names.some((name) => fields.isUnknown(name) && side.isDerived(item, name));
  const ranges = fields.texts("destination_ranges").map(rangeSource);
  const destinations =
    ranges.length === 0 || ranges.some(({ isWhole }) => isWhole) ? [undefined] : ranges;
  const hasUnknownOrder = fields.isUnknown("priority", "disabled");
  const priority = fields.number("priority") ?? (hasUnknownOrder ? 0 : 1000);
  const common = { address: item.address, priority, isSensitive: isMarked(item, ...ARGUMENTS) };

  return (["allow", "deny"] as const).flatMap((action) => {
    const isDeny = action === "deny";
    const isUncertain = hasUnknownOrder || (isDeny && isUnknown("direction", "destination_ranges"));
    const services: RuleService[] = fields.isWhollyUnknown(action)
      ? [{ ports: ALL_PORTS, why: UNKNOWN_RULES }]
      : fields.blocks(action).flatMap(servicesOf);
    return sourcesOf(item, fields, side).flatMap(({ source, why: ofSource }) =>
      services.flatMap(({ ports, why }) =>
        destinations.map((destination) => ({
          source: isDeny ? withNames(source) : source,
          ports,
          destination,
          isDeny,
          why: why ?? ofSource ?? (isUncertain ? UNKNOWN_ORDER : undefined),
          ...common,
        })),
      ),
    );
  });
}

function servicesOf(block: PlannedFields): RuleService[] {
  const protocol = block.get("protocol");
  const whole = portsOf(protocol) ?? ALL_PORTS;
  if (block.isUnknown("protocol")) return [{ ports: whole, why: UNKNOWN_PORTS }];
  const unknown = block.isUnknown("ports") ? [{ ports: whole, why: UNKNOWN_PORTS }] : [];
  const written = block.texts("ports");
  const known = servicesWritten(protocol, written.length + unknown.length > 0 ? written : ["*"]);
  return [...known, ...unknown];
}

function sourcesOf(
  item: Item,
  fields: PlannedFields,
  side: Inventory,
): Pick<Rule, "source" | "why">[] {
  const known: Source[] = [
    ...fields.texts("source_ranges").map(rangeSource),
    ...fields.texts("source_tags").map(tagged).map(nameSource),
    ...accountsOf(item, "source_service_accounts", side).map(nameSource),
  ];
  const found: Pick<Rule, "source" | "why">[] = known.map((source) => ({ source }));
  if (fields.isUnknown("source_ranges")) found.push({ source: ANYONE, why: UNKNOWN_SOURCE });
  if (fields.isUnknown("source_tags") || isUntraced(item, "source_service_accounts", side))
    found.push({ source: someName("a tag or a service account"), why: UNKNOWN_SOURCE });
  return found.length > 0 ? found : [{ source: rangeSource("0.0.0.0/0") }];
}

function addMachine(
  network: Network,
  item: Item,
  isTarget: (key: string) => boolean,
  { before }: Inventories,
): void {
  const { side } = network;
  const { address } = item;
  const fields = PlannedFields.of(item, side);
  const accounts = fields.blocks("service_account").flatMap((block) => {
    const [email] = block.texts("email");
    return email
      ? [accountNamed(email, side)]
      : side.referred(item, "service_account", ACCOUNTS).map((account) => account.address);
  });
  const found = vpcsOfMachine(item, side);
  const earlier = found.length === 0 ? before.at(address) : undefined;
  const isSensitive = isMarked(item, "tags", "service_account");
  for (const { key } of earlier ? vpcsOfMachine(earlier, before) : found) {
    const keys = [...fields.texts("tags").map(tagged), ...accounts].map((one) => `${one} ${key}`);
    for (const firewall of keys.filter(isTarget))
      network.memberships.push({ member: address, address, firewall, isSensitive });
    if (!fields.isUnknown("tags") || !isTarget(key)) continue;
    const why = "its tags are known only after apply";
    network.memberships.push({ member: address, address, firewall: `${address} tags`, why });
  }
}

function vpcsOfMachine(item: Item, side: Inventory): Vpc[] {
  const ofSubnetwork = (subnetwork: Item): Vpc[] => {
    const named = vpcNamed(subnetwork.values.network, subnetwork, side);
    return named ? [named] : side.referred(subnetwork, "network", NETWORKS).map(vpcOf);
  };
  return PlannedFields.of(item, side)
    .blocks("network_interface")
    .flatMap((block) => {
      const named = vpcNamed(block.get("network"), item, side);
      if (named) return [named];
      const keys = ["self_link", "id", "name"];
      const subnetwork = side.named(block.get("subnetwork"), SUBNETWORKS, keys)?.item;
      if (subnetwork) return ofSubnetwork(subnetwork);
      return side
        .referred(item, "network_interface", [...NETWORKS, ...SUBNETWORKS])
        .flatMap((one) => (NETWORKS.includes(one.type) ? [vpcOf(one)] : ofSubnetwork(one)));
    });
}

/** By its name, its ID or its link. */
function vpcNamed(value: unknown, { values }: Item, side: Inventory): Vpc | undefined {
  if (typeof value !== "string" || value === "") return undefined;
  const name = value.slice(value.lastIndexOf("/") + 1);
  const project = /(?:^|\/)projects\/([^/]+)\//.exec(value)?.[1] ?? values.project;
  const item = side
    .ofType(...NETWORKS)
    .find(
      ({ values: own }) =>
        own.name === name && (!project || !own.project || own.project === project),
    );
  return item ? vpcOf(item) : { key: JSON.stringify([project, name]), name: `network ${name}` };
}

function vpcOf({ address }: Item): Vpc {
  return { key: address, name: address, address };
}

function accountsOf(item: Item, argument: string, side: Inventory): string[] {
  const fields = PlannedFields.of(item, side);
  const referred = fields.isUnknown(argument) ? side.referred(item, argument, ACCOUNTS) : [];
  return [
    ...fields.texts(argument).map((email) => accountNamed(email, side)),
    ...referred.map(({ address }) => address),
  ];
}

function accountNamed(email: string, side: Inventory): string {
  return side.named(email, ACCOUNTS, ["email"])?.name ?? email;
}

function isUntraced(item: Item, argument: string, side: Inventory): boolean {
  const isUnknown = PlannedFields.of(item, side).isUnknown(argument);
  return isUnknown && side.referred(item, argument, ACCOUNTS).length === 0;
}

function tagged(tag: string): string {
  return `tag ${tag}`;
}

function only<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}
