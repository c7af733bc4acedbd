import { type Group, getOrCompute, groupBy, groupsOf } from "../../group.ts";
import type { AccessChange, AccessFact } from "../entry.ts";
import { differencesOf, type ReachChange } from "./differences.ts";
import {
  type Firewall,
  isSameMatch,
  keyOfMatch,
  type Membership,
  type Network,
  type Rule,
  UNKNOWN_SOURCE,
} from "./firewall.ts";
import { ALL_PORTS, printPorts } from "./ports.ts";
import { ANYONE } from "./sources.ts";

/** A member or a firewall, with what guards it on each side. */
interface Guarded {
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
interface NetworkDifference {
  differences: ReachChange[];
  /** The rules that cannot be known. */
  gaps: Rule[];
  hasSecrets: boolean;
}

/** Who reaches what after a plan and not before, and the reverse. */
export function compareNetworks(before: Network, after: Network): AccessChange {
  const comparison = new NetworkComparison(before, after);
  const old = groupBy(before.memberships, ({ member }) => member);
  const now = groupBy(after.memberships, ({ member }) => member);
  for (const name of keysOfBoth(now, old))
    comparison.addMember(name, old.get(name) ?? [], now.get(name) ?? []);

  // A firewall stands in for members that the root does not have.
  const wasUsed = new Set(before.memberships.map(({ firewall }) => firewall));
  const isUsed = new Set(after.memberships.map(({ firewall }) => firewall));
  for (const key of keysOfBoth(before.firewalls, after.firewalls)) {
    if (wasUsed.has(key) && isUsed.has(key)) continue;
    comparison.addFirewall(key, ({ effect }) => !(effect === "lost" ? wasUsed : isUsed).has(key));
  }
  return comparison.result();
}

class NetworkComparison {
  readonly #sides: { before: Network; after: Network };
  readonly #facts: AccessFact[] = [];
  readonly #isSame = new Map<string, boolean>();
  /** The rules that only one side has, by firewall. */
  readonly #changes = new Map<string, Rule[]>();
  readonly #changed = new Set<Rule>();
  readonly #keys = new Map<Rule, string>();
  // Many members have the same firewalls.
  readonly #results = new Map<string, NetworkDifference>();
  /** The sides that have a rule, whatever its priority. */
  #written: Map<string, Set<string>> | undefined;

  constructor(before: Network, after: Network) {
    this.#sides = { before, after };
    for (const key of keysOfBoth(before.firewalls, after.firewalls)) {
      const old = before.firewalls.get(key)?.rules ?? [];
      const now = after.firewalls.get(key)?.rules ?? [];
      for (const rule of old.concat(now)) this.#keys.set(rule, key);
      if (old.length === now.length && old.every((rule, i) => isSameRule(rule, now[i] as Rule)))
        continue;
      const changes = onlyIn(now, old, keyOfRule).concat(onlyIn(old, now, keyOfRule));
      if (changes.length > 0) this.#changes.set(key, changes);
      for (const rule of changes) this.#changed.add(rule);
    }
  }

  addMember(name: string, old: Membership[], now: Membership[]): void {
    const joined = onlyIn(now, old, firewallOf);
    const left = onlyIn(old, now, firewallOf);
    const moved = joined.concat(left);
    const before = firewallsOf(old);
    const after = firewallsOf(now);
    const around = this.#around(before.concat(after));
    const changes = this.#changesIn(before.concat(after, around));
    if (moved.length === 0 && changes.length === 0) return;

    const moves = new Map<string, Membership>();
    for (const one of moved) moves.set(one.firewall, one);
    const isSensitive = old.concat(now).some((one) => one.isSensitive);
    const target = { name, address: name, before, after, around, moves, isSensitive };
    // What it joins may let in all that it had.
    const mayKeep = joined.some(({ why }) => why);
    const facts = this.#factsOf(target).filter(({ effect }) => !mayKeep || effect !== "lost");
    const unread = (now.length > 0 ? moved : joined).find(({ why }) => why);
    if (unread) facts.push(unknownMembership(unread, name));
    const isRegrouped = old.length > 0 && now.length > 0;
    this.#record(facts, isRegrouped ? [...changes, ...moved] : changes, facts.length === 0);
  }

  addFirewall(key: string, isShown: (fact: AccessFact) => boolean): void {
    const own = [key];
    const around = this.#around(own);
    const changes = this.#changesIn(own.concat(around));
    if (changes.length === 0) return;
    const { name, address, isSensitive = false } = this.#firewall(key) as Firewall;
    const target = { name, address, before: own, after: own, around, moves: NO_MOVES, isSensitive };
    const facts = this.#factsOf(target);
    this.#record(facts.filter(isShown), changes, facts.length === 0);
  }

  result(): AccessChange {
    const same = [...this.#isSame.keys()].filter((address) => address && this.#isSame.get(address));
    return { facts: this.#facts, same };
  }

  #record(facts: AccessFact[], changes: { address: string }[], isSame: boolean): void {
    for (const fact of facts) this.#facts.push(fact);
    for (const { address } of changes)
      this.#isSame.set(address, isSame && this.#isSame.get(address) !== false);
  }

  #firewall(key: string): Firewall | undefined {
    return this.#sides.after.firewalls.get(key) ?? this.#sides.before.firewalls.get(key);
  }

  #around(keys: string[]): string[] {
    const around: string[] = [];
    for (const key of keys) {
      const within = this.#firewall(key)?.within;
      if (within !== undefined && !around.includes(within)) around.push(within);
    }
    return around;
  }

  #changesIn(keys: string[]): Rule[] {
    const changed = keys.filter((key) => this.#changes.has(key));
    const distinct = changed.length > 1 ? [...new Set(changed)] : changed;
    return ([] as Rule[]).concat(...distinct.map((key) => this.#changes.get(key) ?? []));
  }

  #factsOf(target: Guarded): AccessFact[] {
    const { differences, gaps, hasSecrets } = this.#differenceFor(target);
    const drafts = differences.map((difference) => ({
      fact: this.#draft(target, difference, hasSecrets),
      ports: difference.ports,
    }));
    const facts = alike(drafts).map((group) => {
      const ports = group.length > 1 ? group.flatMap((one) => one.ports) : group[0].ports;
      return Object.assign(group[0].fact, printPorts(ports));
    });
    const newGaps = gaps.filter(
      (rule) => this.#changed.has(rule) || target.moves.has(this.#keys.get(rule) as string),
    );
    return newGaps.length > 0 ? facts.concat(this.#unknowns(target, newGaps)) : facts;
  }

  #differenceFor({ address = "", before, after, around }: Guarded): NetworkDifference {
    let old = before;
    let now = after;
    if (around.length > 0) {
      // What is new had no access by the firewalls around it, and what is destroyed keeps none.
      const was = !!this.#sides.before.side.at(address);
      const is = !!this.#sides.after.side.at(address);
      if (was || !is) old = before.concat(around);
      if (is || !was) now = after.concat(around);
    }
    return getOrCompute(this.#results, JSON.stringify([old, now]), () =>
      this.#compare(rulesIn(this.#sides.before, old), rulesIn(this.#sides.after, now), around),
    );
  }

  #compare(old: Rule[], now: Rule[], around: string[]): NetworkDifference {
    const isOwn = (rule: Rule): boolean => !around.includes(this.#keys.get(rule) as string);
    return {
      differences: differencesOf(old, now, isOwn),
      gaps: now.filter((rule) => rule.why && isOwn(rule)),
      hasSecrets: old.concat(now).some(({ isSensitive }) => isSensitive),
    };
  }

  #draft(target: Guarded, difference: ReachChange, hasSecrets: boolean): AccessFact {
    const { effect, allow, deny, ports, isPublic, destination } = difference;
    const rules = deny ? [allow, deny] : [allow];
    // A new rule in front of an old deny is a grant like any other.
    const isThroughDeny =
      deny && this.#isOnBothSides(allow) && !target.moves.has(this.#keys.get(allow) as string);
    // The ports that another rule cuts out tell what that one says.
    const isCut = ports[0]?.first !== allow.ports.first || ports[0].last !== allow.ports.last;
    const isSensitive =
      target.isSensitive || rules.some((rule) => rule.isSensitive) || (hasSecrets && isCut);
    const on = destination && !isSensitive ? `${destination.label} in ${target.name}` : target.name;
    const { address, via } = this.#causeOf(target, isThroughDeny ? rules.reverse() : rules);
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

  #isOnBothSides(rule: Rule): boolean {
    const idOf = (one: Rule): string => `${this.#keys.get(one)} ${keyOfMatch(one)}`;
    if (!this.#written) {
      this.#written = new Map();
      for (const [side, { firewalls }] of Object.entries(this.#sides))
        for (const one of [...firewalls.values()].flatMap(({ rules }) => rules))
          getOrCompute(this.#written, idOf(one), () => new Set<string>()).add(side);
    }
    return this.#written.get(idOf(rule))?.size === 2;
  }

  #unknowns(target: Guarded, gaps: Rule[]): AccessFact[] {
    const groups = groupsOf(
      gaps,
      ({ address, why, source }) => `${address} ${why} ${source.label}`,
    );
    return groups.map((group) => {
      const [{ source, why, isDeny }] = group;
      const isOpen = source !== ANYONE && source.isWhole && !isDeny;
      const isSensitive = target.isSensitive || group.some((rule) => rule.isSensitive);
      const hasPorts = why === UNKNOWN_SOURCE || group.every(({ ports }) => ports !== ALL_PORTS);
      return {
        ...UNKNOWN,
        ...this.#causeOf(target, [group[0]]),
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
  #causeOf({ moves, name }: Guarded, rules: Rule[]): Pick<AccessFact, "address" | "via"> {
    const via: string[] = [];
    const add = (address: string | undefined): void => {
      if (address && !via.includes(address)) via.push(address);
    };
    const keys = rules.map((rule) => this.#keys.get(rule) as string);
    const moved = keys.map((key) => moves.get(key)?.address);
    for (const { address } of rules) add(address);
    for (const key of keys) add(this.#firewall(key)?.address);
    for (const address of moved) add(address);
    const changed = rules.find((rule) => rule.address && this.#changed.has(rule));
    return { address: changed?.address ?? moved.find(Boolean) ?? via[0] ?? name, via };
  }
}

const NO_MOVES: Guarded["moves"] = new Map();

const UNKNOWN = {
  effect: "unknown",
  kind: "network",
  who: "someone",
  what: [] as string[],
} as const;

function unknownMembership({ address, why, isSensitive }: Membership, on: string): AccessFact {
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

function rulesIn({ firewalls }: Network, keys: string[]): Rule[] {
  return ([] as Rule[]).concat(...keys.map((key) => firewalls.get(key)?.rules ?? []));
}

const firewallOf = ({ firewall }: Membership): string => firewall;

function firewallsOf(memberships: Membership[]): string[] {
  const keys = memberships.map(firewallOf);
  return keys.length > 1 ? [...new Set(keys)].sort() : keys;
}

function keyOfRule(rule: Rule): string {
  return `${rule.address} ${keyOfMatch(rule)} ${rule.priority} ${rule.why}`;
}

function isSameRule(a: Rule, b: Rule): boolean {
  return (
    a.address === b.address && a.priority === b.priority && a.why === b.why && isSameMatch(a, b)
  );
}

function keysOfBoth(first: Map<string, unknown>, second: Map<string, unknown>): string[] {
  return [...first.keys()].concat([...second.keys()].filter((key) => !first.has(key)));
}

function onlyIn<T>(items: T[], others: T[], keyOf: (item: T) => string): T[] {
  if (items.length === 0 || others.length === 0) return items;
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
