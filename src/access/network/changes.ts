import { concatAll, getOrCompute } from "../../group.ts";
import { type Firewall, isSameMatch, keyOfMatch, type Network, type Rule } from "./firewall.ts";

/** Which rules a plan adds and removes, and in which firewalls. */
export class RuleChanges {
  readonly #sides: { before: Network; after: Network };
  /** The rules that only one side has, by firewall. */
  readonly #changes = new Map<string, Rule[]>();
  readonly #changed = new Set<Rule>();
  readonly #keys = new Map<Rule, string>();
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

  has(rule: Rule): boolean {
    return this.#changed.has(rule);
  }

  /** The key of its firewall. */
  keyOf(rule: Rule): string {
    return this.#keys.get(rule) as string;
  }

  firewall(key: string): Firewall | undefined {
    return this.#sides.after.firewalls.get(key) ?? this.#sides.before.firewalls.get(key);
  }

  /** The firewalls around these. */
  around(keys: string[]): string[] {
    const around: string[] = [];
    for (const key of keys) {
      const within = this.firewall(key)?.within;
      if (within !== undefined && !around.includes(within)) around.push(within);
    }
    return around;
  }

  within(keys: string[]): Rule[] {
    const changed = keys.filter((key) => this.#changes.has(key));
    const distinct = changed.length > 1 ? [...new Set(changed)] : changed;
    return concatAll(distinct.map((key) => this.#changes.get(key) ?? []));
  }

  isOnBothSides(rule: Rule): boolean {
    const idOf = (one: Rule): string => `${this.#keys.get(one)} ${keyOfMatch(one)}`;
    if (!this.#written) {
      this.#written = new Map();
      for (const [side, { firewalls }] of Object.entries(this.#sides))
        for (const one of [...firewalls.values()].flatMap(({ rules }) => rules))
          getOrCompute(this.#written, idOf(one), () => new Set<string>()).add(side);
    }
    return this.#written.get(idOf(rule))?.size === 2;
  }
}

function keyOfRule(rule: Rule): string {
  return `${rule.address} ${keyOfMatch(rule)} ${rule.priority} ${rule.why}`;
}

function isSameRule(a: Rule, b: Rule): boolean {
  return (
    a.address === b.address && a.priority === b.priority && a.why === b.why && isSameMatch(a, b)
  );
}

export function keysOfBoth(first: Map<string, unknown>, second: Map<string, unknown>): string[] {
  return [...first.keys()].concat([...second.keys()].filter((key) => !first.has(key)));
}

export function onlyIn<T>(items: T[], others: T[], keyOf: (item: T) => string): T[] {
  if (items.length === 0 || others.length === 0) return items;
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
