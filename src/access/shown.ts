import { HIDDEN } from "../secrets/secrets.ts";
import type { AccessEntry, AccessFact } from "./entry.ts";

/** The facts as a report holds them: the widest first, and without what is marked sensitive. */
export function entriesOf(facts: AccessFact[]): AccessEntry[] {
  // The order would tell how wide a sensitive grant is.
  const ranked = facts.map((fact) => ({
    entry: entryOf(fact),
    rank: fact.isSensitive ? 2 : rankOf(fact),
  }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}

function entryOf({
  holder,
  via: _via,
  isPublic: _isPublic,
  account: _account,
  isSensitive,
  ...entry
}: AccessFact): AccessEntry {
  if (!isSensitive) return entry;
  const { effect, kind, address, who, on } = entry;
  const hide = (name: string): string => (name === holder ? name : HIDDEN);
  return { effect, kind, address, who: hide(who), what: [HIDDEN], on: hide(on) };
}

function rankOf(fact: AccessFact): number {
  if (fact.effect === "gained" && fact.isPublic) return 0;
  return widthRank(fact) - Number(fact.effect === "gained" && fact.account !== undefined);
}

/** Lower is wider. It serves to merge the entries of several roots. */
export function widthRank({ effect, who, what, on }: AccessEntry): number {
  if (effect !== "gained") return effect === "unknown" ? 3 : 7;
  if (
    /^(?:anyone|any GitHub|allUsers|allAuthenticatedUsers|0\.0\.0\.0\/0|::\/0|Internet$)/.test(who)
  )
    return 0;
  const isEverywhere = on === "*" || on.startsWith("* ");
  if (what.some((one) => /^(?:\*|roles\/(?:owner|editor)|Owner)$/.test(one)))
    return isEverywhere ? 1 : 2;
  return 6 - Number(isEverywhere) - Number(what.some((one) => one.includes("*")));
}
