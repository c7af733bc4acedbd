import { concatAll, getOrCompute, groupBy } from "../../group.ts";
import type { AccessChange, AccessFact } from "../entry.ts";
import { keysOfBoth, onlyIn, RuleChanges } from "./changes.ts";
import { differencesOf } from "./differences.ts";
import { factsOf, type Guarded, type NetworkDifference, unknownMembership } from "./facts.ts";
import type { Firewall, Membership, Network, Rule } from "./firewall.ts";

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
  readonly #changes: RuleChanges;
  // Many members have the same firewalls.
  readonly #results = new Map<string, NetworkDifference>();

  constructor(before: Network, after: Network) {
    this.#sides = { before, after };
    this.#changes = new RuleChanges(before, after);
  }

  addMember(name: string, old: Membership[], now: Membership[]): void {
    const joined = onlyIn(now, old, firewallOf);
    const left = onlyIn(old, now, firewallOf);
    const moved = joined.concat(left);
    const before = firewallsOf(old);
    const after = firewallsOf(now);
    const around = this.#changes.around(before.concat(after));
    const changes = this.#changes.within(before.concat(after, around));
    if (moved.length === 0 && changes.length === 0) return;

    const moves = new Map<string, Membership>();
    for (const one of moved) moves.set(one.firewall, one);
    const isSensitive = old.concat(now).some((one) => one.isSensitive);
    const target = { name, address: name, before, after, around, moves, isSensitive };
    // What it joins may let in all that it had.
    const mayKeep = joined.some(({ why }) => why);
    const facts = factsOf(this.#changes, target, this.#differenceFor(target)).filter(
      ({ effect }) => !mayKeep || effect !== "lost",
    );
    const unread = (now.length > 0 ? moved : joined).find(({ why }) => why);
    if (unread) facts.push(unknownMembership(unread, name));
    const isRegrouped = old.length > 0 && now.length > 0;
    this.#record(facts, isRegrouped ? [...changes, ...moved] : changes, facts.length === 0);
  }

  addFirewall(key: string, isShown: (fact: AccessFact) => boolean): void {
    const own = [key];
    const around = this.#changes.around(own);
    const changes = this.#changes.within(own.concat(around));
    if (changes.length === 0) return;
    const { name, address, isSensitive = false } = this.#changes.firewall(key) as Firewall;
    const target = { name, address, before: own, after: own, around, moves: NO_MOVES, isSensitive };
    const facts = factsOf(this.#changes, target, this.#differenceFor(target));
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
    const isOwn = (rule: Rule): boolean => !around.includes(this.#changes.keyOf(rule));
    return {
      differences: differencesOf(old, now, isOwn),
      gaps: now.filter((rule) => rule.why && isOwn(rule)),
      hasSecrets: old.concat(now).some(({ isSensitive }) => isSensitive),
    };
  }
}

const NO_MOVES: Guarded["moves"] = new Map();

function rulesIn({ firewalls }: Network, keys: string[]): Rule[] {
  return concatAll(keys.map((key) => firewalls.get(key)?.rules ?? []));
}

const firewallOf = ({ firewall }: Membership): string => firewall;

function firewallsOf(memberships: Membership[]): string[] {
  const keys = memberships.map(firewallOf);
  return keys.length > 1 ? [...new Set(keys)].sort() : keys;
}
