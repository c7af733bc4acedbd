import { groupBy } from "../../group.ts";
import { child } from "../../terraform/plan/json.ts";
import type { WrittenGrant } from "../entry.ts";
import type { Network, Rule } from "./firewall.ts";
import { merged, portsOf, split } from "./ports.ts";
import { excessOf } from "./reach.ts";

// An IPv4 /3, the narrowest that the rules take for the internet.
const WIDE = 1n << 29n;

interface WideRule {
  rule: Rule;
  old: () => Rule[];
}

/**
 * Tells whether a resource opens these ports no wider than its firewall had them. What the members
 * gain would not do: another of their firewalls can hide an opening, and other roots have members too.
 */
export function moveFinder(networks: [Network, Network][]): (grant: WrittenGrant) => boolean {
  let byAddress: Map<string, WideRule[]> | undefined;
  return ({ address, ports }) => {
    if (!ports) return false;
    byAddress ??= groupBy(
      networks.flatMap(([before, after]) => {
        const earlier = earlierRules(before);
        return [...after.firewalls].flatMap(([key, { rules, within }]) =>
          rules
            .filter(({ isDeny, source }) => !isDeny && source.size >= WIDE)
            .map((rule) => ({
              rule,
              old: () => (leavesNetwork(after, key) ? [] : earlier(key, within)),
            })),
        );
      }),
      ({ rule }) => rule.address,
    );
    const spans = merged(
      ports.flatMap((port) => ["tcp", "udp"].flatMap((protocol) => portsOf(protocol, port) ?? [])),
    );
    const isOld = ({ rule, old }: WideRule): boolean =>
      !rule.why &&
      !rule.isGuessed &&
      excessOf(
        [rule],
        old().filter((one) => bearsOn(one, rule)),
      ).every((excess) => split(excess.ports, spans).inside.length === 0);
    const written = byAddress.get(address) ?? [];
    return written.length > 0 && written.every(isOld);
  };
}

/** A group that is made again in another VPC or region guards other machines. */
function leavesNetwork({ side }: Network, key: string): boolean {
  const group = side.at(key);
  return ["vpc_id", "region"].some((name) => {
    const [old, now] = [child(group?.change.before, name), group?.values[name]];
    return group && old && (now ? now !== old : side.isUnknown(group, name));
  });
}

/** A firewall's rules, and the denies of those that lie around it or within it. */
function earlierRules({ firewalls }: Network): (key: string, within: string | undefined) => Rule[] {
  const inside = groupBy(firewalls.keys(), (key) => firewalls.get(key)?.within);
  const order = new Map(Array.from(firewalls.keys(), (key, i) => [key, i]));
  return (key, within = key) =>
    [...new Set([key, within, ...(inside.get(key) ?? [])])]
      .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
      .flatMap(
        (other) =>
          firewalls.get(other)?.rules.filter(({ isDeny }) => isDeny || other === key) ?? [],
      );
}

/** Any deny may have stopped it, and only a certain allow for its destination let it in. */
function bearsOn({ isDeny, why, destination }: Rule, rule: Rule): boolean {
  if (isDeny || !destination) return isDeny || !why;
  return !why && destination.key === rule.destination?.key;
}
