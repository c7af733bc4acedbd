// What Google Cloud and Azure have in common: a principal holds a role on a target.
import { groupBy, groupsOf } from "../group.ts";
import { child, type Json } from "../terraform/plan/json.ts";
import { hasMark } from "../terraform/plan/value.ts";
import { covers, overlaps } from "./aws/patterns.ts";
import type { AccessChange, AccessFact } from "./entry.ts";
import type { Inventory, Item } from "./inventory.ts";

/** A principal or a target. Two with one `key` are the same, however they are written. */
export interface Party {
  key: string;
  name: string;
  item?: Item | undefined;
  /** The plan leaves part of it to the provider's defaults. */
  isAssumed?: boolean;
}

/** A role by its name, or one action of a custom role. Letter case means nothing in `action`. */
export interface Right {
  action: string;
  except?: string[];
  /** Azure keeps actions on data apart from those on resources. */
  isData?: boolean;
}

/** A resource that a grant runs through. */
export interface GrantSource {
  address: string;
  isChanged: boolean;
  isSensitive: boolean;
}

export interface RoleGrant {
  who: Party;
  on: Party;
  rights: Right[];
  condition?: string | undefined;
  isPublic?: boolean;
  /** The resource that grants it, then the custom role. */
  sources: [GrantSource, ...GrantSource[]];
  /** What cannot be known about it, as a clause. Such a grant counts for nothing else. */
  gap?: string | undefined;
}

/** What a role allows. Only a custom role has a source. */
export type GrantedRole = Pick<RoleGrant, "rights" | "gap"> & { source?: GrantSource };

export const SOMEONE: Party = { key: "", name: "someone" };
export const SOMETHING: Party = { key: "", name: "something" };

export function compareGrants(before: RoleGrant[], after: RoleGrant[]): AccessChange {
  const gaps = [...after, ...before].filter((grant) => grant.gap && isChanged(grant));
  // What a resource granted may still be in its unknown successor.
  const unread = new Set(after.filter(({ gap }) => gap).map(({ sources }) => sources[0].address));
  const old = before.filter(({ gap }) => !gap);
  const now = after.filter(({ gap }) => !gap);
  const dropped = old.filter(({ sources }) => !unread.has(sources[0].address));
  const facts = [
    ...excess("gained", now, groupBy(old, pairOf)),
    ...groupsOf(gaps, causeOf).map(([grant]) => unknownFact(grant)),
    ...excess("lost", dropped, groupBy(now, pairOf)),
  ];
  const touched = [...before, ...after].flatMap(({ sources }) =>
    sources.filter((one) => one.isChanged),
  );
  const causes = new Set(facts.flatMap(({ via }) => via));
  const same = new Set(touched.map(({ address }) => address).filter((one) => !causes.has(one)));
  const isMoved = moveFinder(old, now);
  return {
    facts,
    same: [...same],
    isMoved: ({ address }) => same.has(address) && isMoved(address),
  };
}

/** Tells whether all that a resource grants was held from something that the plan changes. */
function moveFinder(old: RoleGrant[], now: RoleGrant[]): (address: string) => boolean {
  let byAddress: Map<string, RoleGrant[]> | undefined;
  let leaving: Map<string, RoleGrant[]> | undefined;
  return (address) => {
    byAddress ??= groupBy(now, ({ sources }) => sources[0].address);
    leaving ??= groupBy(old.filter(isChanged), pairOf);
    const own = byAddress.get(address);
    return !!own?.every(isCertain) && excess("gained", own, leaving).length === 0;
  };
}

/** A rule's objection is dropped only when the principal and the target are surely the old ones. */
function isCertain({ who, on }: RoleGrant): boolean {
  return [who, on].every(
    ({ item, isAssumed }) => !isAssumed && !item?.change.actions.includes("create"),
  );
}

export function unknownFact(grant: RoleGrant): AccessFact {
  return { ...factOf("unknown", grant), what: [], why: grant.gap };
}

/** The changed grants' rights that the other side's, by `pairOf`, do not give. */
function excess(
  effect: "gained" | "lost",
  grants: RoleGrant[],
  others: Map<string, RoleGrant[]>,
): AccessFact[] {
  return grants.flatMap((grant) => {
    const rivals = others.get(pairOf(grant)) ?? [];
    const twins = rivals.filter(({ sources }) => sources[0].address === grant.sources[0].address);
    // A custom role that comes or goes changes a grant on one side only.
    const changed = [grant, ...twins].find(isChanged);
    if (!changed) return [];
    const held = rivals.filter(({ condition }) => !condition || condition === grant.condition);
    const rights = held.flatMap((one) => one.rights).reduce(without, grant.rights);
    const limited = rivals.filter(
      (one) => !held.includes(one) && one.rights.reduce(without, rights).length === 0,
    );
    const kept = limited.map(({ condition }) => `not (${condition})`);
    const condition = [grant.condition ?? [], effect === "lost" ? kept : []].flat().join(" and ");
    const isSensitive = rivals.some(({ sources }) => sources.some((one) => one.isSensitive));
    const fact = factOf(effect, { ...grant, sources: changed.sources }, isSensitive);
    return groupsOf(rights, ({ except = [] }) => except.join()).map((group) => ({
      ...fact,
      what: [
        ...new Set(group.map(({ action, isData }) => (isData ? `${action} (data)` : action))),
      ].sort(),
      ...(group[0].except?.length && { except: group[0].except }),
      ...(condition && { condition }),
    }));
  });
}

/** What is left of `rights` beyond `held`. */
function without(rights: Right[], held: Right): Right[] {
  const within = (wide: string, narrow: string): boolean =>
    covers(wide.toLowerCase(), narrow.toLowerCase());
  return rights.flatMap((right): Right[] => {
    const { action, except = [], isData } = right;
    if (isData !== held.isData) return [right];
    if (!within(held.action, action)) {
      const isPart = within(action, held.action) && !held.except?.length;
      return [isPart ? { ...right, except: [...except, held.action] } : right];
    }
    return (held.except ?? [])
      .flatMap((gap) => {
        if (within(action, gap)) return [gap];
        return within(gap, action) ? [action] : overlaps(gap.toLowerCase(), action.toLowerCase());
      })
      .filter((part) => !except.some((gap) => within(gap, part)))
      .map((part) => ({
        ...right,
        action: part,
        except: except.filter((gap) => overlaps(gap.toLowerCase(), part.toLowerCase()).length > 0),
      }));
  });
}

function factOf(
  effect: AccessFact["effect"],
  grant: RoleGrant,
  isNearSecret = false,
): Omit<AccessFact, "what"> {
  const { who, on, sources, isPublic } = grant;
  const isSensitive = isNearSecret || sources.some((one) => one.isSensitive);
  return {
    effect,
    kind: "permission",
    address: causeOf(grant),
    who: who.name,
    on: on.name,
    // The holder is always shown.
    holder: isSensitive ? sources[0].address : on.name,
    via: sources.map(({ address }) => address),
    ...(isPublic && { isPublic }),
    ...(isSensitive && { isSensitive }),
  };
}

const pairOf = ({ who, on }: RoleGrant): string => JSON.stringify([who.key, on.key]);

const isChanged = ({ sources }: RoleGrant): boolean => sources.some((one) => one.isChanged);

const causeOf = ({ sources }: RoleGrant): string =>
  (sources.find((one) => one.isChanged) ?? sources[0]).address;

export function partyOf(item: Item): Party {
  return { key: item.address, name: item.address, item };
}

/** For blocks that the provider never fills in. A plan's `configuration` leaves out dynamic ones. */
export function hasUnknownBlock(side: Inventory, item: Item, name: string): boolean {
  return side.side === "after" && hasMark(child(item.change.after_unknown, name));
}

/** The resources that an unknown argument is made from, if they are all of the kind that is wanted. */
export function madeFrom(side: Inventory, item: Item, argument: string, kind: RegExp): Item[] {
  const referred = side.referred(item, argument, [...side.byType.keys()]);
  return referred.every(({ type }) => kind.test(type)) ? referred : [];
}

/** A custom role that the plan edits reaches holders in other roots too. This stands for them. */
export function outsideHolders(
  role: Item,
  source: GrantSource,
): Pick<RoleGrant, "who" | "on" | "sources"> {
  const name = `each holder of ${role.address}`;
  return {
    who: { key: name, name },
    on: { key: "", name: "whatever it is granted on" },
    sources: [source],
  };
}

/** The texts in a value or a list. State has "" for what is not set. */
export function textsIn(value: Json | undefined): string[] {
  return [value].flat().filter((one): one is string => typeof one === "string" && one !== "");
}

export function unknownUntilApply(argument: string | undefined): string | undefined {
  return argument && `its ${argument} is not known until apply`;
}
