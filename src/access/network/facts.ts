// Words how the reach of a target differs, and names the change behind it.
import { type Group, groupsOf } from "../../group.ts";
import type { AccessFact } from "../entry.ts";
import type { RuleChanges } from "./changes.ts";
import type { ReachChange } from "./differences.ts";
import { type Membership, type Rule, UNKNOWN_SOURCE } from "./firewall.ts";
import { ALL_PORTS, printPorts } from "./ports.ts";
import { ANYONE } from "./sources.ts";

/** A member or a firewall, with what guards it on each side. */
export interface Guarded {
  name: string;
  /** The resource, where the root has it on either side. */
  address: string | undefined;
  before: string[];
  after: string[];
  /** The firewalls around its own. */
  around: string[];
  /** By firewall, where the plan makes or ends one. */
  moves: ReadonlyMap<string, Membership>;
  isSensitive: boolean;
}

/** How two sets of firewalls differ. */
export interface NetworkDifference {
  differences: ReachChange[];
  /** The rules that cannot be known. */
  gaps: Rule[];
  hasSecrets: boolean;
}

export function factsOf(
  changes: RuleChanges,
  target: Guarded,
  { differences, gaps, hasSecrets }: NetworkDifference,
): AccessFact[] {
  const drafts = differences.map((difference) => ({
    fact: draftOf(changes, target, difference, hasSecrets),
    ports: difference.ports,
  }));
  const facts = alike(drafts).map((group) => {
    const ports = group.length > 1 ? group.flatMap((one) => one.ports) : group[0].ports;
    return Object.assign(group[0].fact, printPorts(ports));
  });
  const newGaps = gaps.filter((rule) => changes.has(rule) || target.moves.has(changes.keyOf(rule)));
  return newGaps.length > 0 ? facts.concat(unknownsOf(changes, target, newGaps)) : facts;
}

function draftOf(
  changes: RuleChanges,
  target: Guarded,
  difference: ReachChange,
  hasSecrets: boolean,
): AccessFact {
  const { effect, allow, deny, ports, isPublic, destination } = difference;
  const rules = deny ? [allow, deny] : [allow];
  // A new rule in front of an old deny is a grant like any other.
  const isThroughDeny =
    deny && changes.isOnBothSides(allow) && !target.moves.has(changes.keyOf(allow));
  // The ports that another rule cuts out tell what that one says.
  const isCut = ports[0]?.first !== allow.ports.first || ports[0].last !== allow.ports.last;
  const isSensitive =
    target.isSensitive || rules.some((rule) => rule.isSensitive) || (hasSecrets && isCut);
  const on = destination && !isSensitive ? `${destination.label} in ${target.name}` : target.name;
  const { address, via } = causeOf(changes, target, isThroughDeny ? rules.reverse() : rules);
  const who = (deny && deny.source.size < allow.source.size ? deny : allow).source.label;
  const fact: AccessFact = {
    effect,
    kind: "network",
    address,
    via,
    who,
    what: [],
    on,
    holder: on,
  };
  if (isThroughDeny) fact.through = "deny";
  if (isPublic) fact.isPublic = true;
  if (isSensitive) fact.isSensitive = true;
  return fact;
}

function unknownsOf(changes: RuleChanges, target: Guarded, gaps: Rule[]): AccessFact[] {
  const groups = groupsOf(gaps, ({ address, why, source }) => `${address} ${why} ${source.label}`);
  return groups.map((group) => {
    const [{ source, why, isDeny }] = group;
    const isOpen = source !== ANYONE && source.isWhole && !isDeny;
    const isSensitive = target.isSensitive || group.some((rule) => rule.isSensitive);
    const hasPorts = why === UNKNOWN_SOURCE || group.every(({ ports }) => ports !== ALL_PORTS);
    return {
      ...UNKNOWN,
      ...causeOf(changes, target, [group[0]]),
      ...(source !== ANYONE && { who: source.label }),
      ...(hasPorts && printPorts(group.map(({ ports }) => ports))),
      on: target.name,
      holder: target.name,
      why,
      ...(isOpen && { isPublic: true }),
      ...(isSensitive && { isSensitive }),
    };
  });
}

/** The first rule that changes, or else what puts the target behind it. */
function causeOf(
  changes: RuleChanges,
  { moves, name }: Guarded,
  rules: Rule[],
): Pick<AccessFact, "address" | "via"> {
  const via: string[] = [];
  const add = (address: string | undefined): void => {
    if (address && !via.includes(address)) via.push(address);
  };
  const keys = rules.map((rule) => changes.keyOf(rule));
  const moved = keys.map((key) => moves.get(key)?.address);
  for (const { address } of rules) add(address);
  for (const key of keys) add(changes.firewall(key)?.address);
  for (const address of moved) add(address);
  const changed = rules.find((rule) => rule.address && changes.has(rule));
  return { address: changed?.address ?? moved.find(Boolean) ?? via[0] ?? name, via };
}

const UNKNOWN = {
  effect: "unknown",
  kind: "network",
  who: "someone",
  what: [] as string[],
} as const;

export function unknownMembership(
  { address, why, isSensitive }: Membership,
  on: string,
): AccessFact {
  const { effect, kind, who } = UNKNOWN;
  return { effect, kind, address, via: [address], who, what: [], on, holder: on, why, isSensitive };
}

/** Groups those whose facts differ in their ports alone. */
function alike<T extends { fact: AccessFact }>(drafts: T[]): Group<T>[] {
  const byWho = groupsOf(drafts, ({ fact }) => fact.who);
  return byWho.length === drafts.length
    ? byWho
    : groupsOf(drafts, ({ fact }) => JSON.stringify(fact));
}
