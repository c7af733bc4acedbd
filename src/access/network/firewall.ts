import { getOrCompute } from "../../group.ts";
import type { Inventory } from "../inventory.ts";
import type { PortSpan } from "./ports.ts";
import type { Source } from "./sources.ts";

/** Traffic from one source to one span of ports. Where no rule matches, it is denied. */
export interface Rule {
  /** The resource that it is written in. Empty for a rule of the cloud's own. */
  address: string;
  source: Source;
  ports: PortSpan;
  /** Absent for all that the firewall guards. */
  destination?: Source | undefined;
  isDeny?: boolean | undefined;
  /** The lowest decides, and a deny wins a tie. */
  priority?: number | undefined;
  isSensitive?: boolean | undefined;
  /** Its firewall is only the likeliest one. */
  isGuessed?: boolean | undefined;
  /** What cannot be known of it. `source` and `ports` are then the most that it may match. */
  why?: string | undefined;
}

/** A security group, or the rules of a network for one target. */
export interface Firewall {
  name: string;
  /** The resource, where the root has it. */
  address?: string | undefined;
  rules: Rule[];
  /** The key of a firewall whose rules hold here too, and are reported there. */
  within?: string | undefined;
  /** Its name is marked sensitive. */
  isSensitive?: boolean | undefined;
}

type FirewallDetails = Partial<Pick<Firewall, "name" | "address" | "within">>;

/** That a resource is behind a firewall. */
export interface Membership {
  member: string;
  /** The firewall's key. */
  firewall: string;
  /** The resource that says so: the member, or an attachment. */
  address: string;
  isSensitive?: boolean | undefined;
  /** Set when the firewall may have rules that the root does not show. */
  why?: string | undefined;
}

/** One cloud's firewalls on one side of a plan. */
export class Network {
  readonly side: Inventory;
  readonly firewalls = new Map<string, Firewall>();
  readonly memberships: Membership[] = [];

  constructor(side: Inventory) {
    this.side = side;
  }

  firewall(key: string, { name, address, within }: FirewallDetails = {}): Firewall {
    return getOrCompute(this.firewalls, key, () => ({
      name: name ?? key,
      address,
      rules: [],
      within,
    }));
  }

  add(key: string, rules: Rule[], details?: FirewallDetails): void {
    const firewall = this.firewall(key, details);
    for (const rule of rules) firewall.rules.push(rule);
  }

  /** Calls a firewall by a rule's address, since its own name is marked sensitive. */
  hide(key: string, address: string): void {
    Object.assign(this.firewall(key), { name: address, isSensitive: true });
  }
}

export const UNKNOWN_RULES = "its rules are known only after apply";
export const UNKNOWN_SOURCE = "a rule's source is known only after apply";
export const UNKNOWN_PORTS = "a rule's protocol or ports are known only after apply";
export const UNKNOWN_ORDER = "whether a rule takes effect is known only after apply";
export const UNREAD_PORTS = "a rule's protocol or ports cannot be read";

/** The same for two rules that say the same of the same traffic. */
export function keyOfMatch({ source, ports, destination, isDeny }: Rule): string {
  return `${source.key} ${ports.first}-${ports.last} ${destination?.key} ${!!isDeny}`;
}

/** Whether `keyOfMatch` is the same for both, without making it. */
export function isSameMatch(a: Rule, b: Rule): boolean {
  return (
    a.source.key === b.source.key &&
    a.ports.first === b.ports.first &&
    a.ports.last === b.ports.last &&
    a.destination?.key === b.destination?.key &&
    !a.isDeny === !b.isDeny
  );
}
