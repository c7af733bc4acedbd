import { groupsOf } from "../../group.ts";
import type { AccessChange, AccessFact } from "../entry.ts";
import type { Inventories } from "../sides.ts";
import { ownAccounts } from "./accounts.ts";
import { hasUnseenGrants, liftedDenies, unseenLifts, widensBoundary } from "./denials.ts";
import { excessOf, TooComplex } from "./difference.ts";
import { causeAmong, factsOf, stepsOf } from "./facts.ts";
import {
  type Holder,
  isChanged,
  isTouched,
  readHolder,
  type UnreadHolder,
  unreadHolder,
} from "./holder.ts";
import { identitiesOf } from "./identities.ts";
import { type HolderPair, moveFinder } from "./moves.ts";
import { resourcesOf } from "./resource-policies.ts";
import type { GrantStep, Statement } from "./statements.ts";

/** What identities may do, and who may assume roles and use resources. */
export function awsPermissions(sides: Inventories): AccessChange {
  const pairs: HolderPair[] = [];
  const change: AccessChange = {
    facts: [],
    same: [],
    isMoved: moveFinder(pairs, sides),
    removedDenies: () => pairs.flatMap((pair) => unseenLifts(pair, sides)),
  };
  const add = (before: UnreadHolder, after: UnreadHolder): void => {
    if (!isTouched(before) && !isTouched(after)) return;
    const old = readHolder(before);
    const now = readHolder(after);
    const changed = stepsOf(old)
      .concat(stepsOf(now))
      .filter((step) => step.isChanged);
    if (changed.length === 0) return;
    const pair: HolderPair = [old, now];
    pairs.push(pair);
    const facts = compare(old, now).filter((fact) => !isKeyDefault(fact, pair, sides));
    const hasUnseen = hasUnseenGrants(pair, sides);
    if (hasUnseen) facts.push(...unseenGains(pair, facts));
    for (const fact of facts) change.facts.push(fact);
    if (facts.length > 0) return;
    const mayLose = hasUnseen && (liftedDenies(now, old).length > 0 || widensBoundary(now, old));
    if (!mayLose) for (const { address } of changed) change.same.push(address);
  };
  for (const [before, after] of [identitiesOf(sides), resourcesOf(sides)]) {
    const emptied = ({ key, name, kind }: UnreadHolder): UnreadHolder =>
      unreadHolder(key, name, kind);
    for (const now of after.values()) add(before.get(now.key) ?? emptied(now), now);
    for (const old of before.values()) if (!after.has(old.key)) add(old, emptied(old));
  }
  return change;
}

function compare(old: Holder, now: Holder): AccessFact[] {
  const gaps = now.gaps.concat(old.gaps).filter(isChanged);
  const unknowns = gaps.map(({ origin, why }) => unknownFact([old, now], origin.steps, why));
  const kept = keptUnread(old, now);
  const assumed = kept.length > 0 ? { ...now, statements: now.statements.concat(kept) } : now;
  try {
    const gains = excessOf(now, old, "gained").filter(
      ({ limit }) => !kept.some((one) => one === limit),
    );
    return factsOf("gained", gains, now, old).concat(
      onePerAddress(unknowns),
      factsOf("lost", excessOf(old, assumed, "lost"), old, assumed),
    );
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return [unknownFact([old, now], [], "its policies overlap in too many ways to compare")];
  }
}

/** What a policy said may still be in its unknown successor, so none of that counts as lost or lifted. */
function keptUnread(old: Holder, now: Holder): Statement[] {
  if (now.gaps.length === 0) return [];
  const unread = new Set(now.gaps.filter(isChanged).map(({ origin }) => origin.steps[0]?.address));
  return old.statements.filter(({ origin }) => unread.has(origin.steps[0]?.address));
}

/** A limit that goes from grants which the plan does not show gives a gain that cannot be named. */
function unseenGains([old, now]: HolderPair, facts: AccessFact[]): AccessFact[] {
  const lifts = [
    ...liftedDenies(old, now).map((steps) => ({ steps, what: "a `Deny` is lifted from" })),
    ...(widensBoundary(old, now)
      ? [
          {
            steps: [...(now.boundarySteps ?? []), ...(old.boundarySteps ?? [])],
            what: "a permissions boundary is lifted from",
          },
        ]
      : []),
  ].map(({ steps, what }) =>
    unknownFact([old, now], steps, `${what} grants that the plan does not show`),
  );
  const named = new Set(
    facts.flatMap(({ effect, through, address }) =>
      effect === "gained" && through ? address : [],
    ),
  );
  return onePerAddress(lifts.filter(({ address }) => !named.has(address)));
}

function unknownFact([old, now]: HolderPair, steps: GrantStep[], why: string): AccessFact {
  return {
    effect: "unknown",
    kind: now.kind === "trust" ? "trust" : "permission",
    address: causeAmong(steps, [now, old]),
    who: now.kind === "identity" ? now.name : "someone",
    what: [],
    on: now.kind === "identity" ? "something" : now.name,
    why,
    holder: now.name,
    via: steps.map(({ address }) => address),
  };
}

function onePerAddress(facts: AccessFact[]): AccessFact[] {
  if (facts.length < 2) return facts;
  return groupsOf(facts, ({ address }) => address).map(([first]) => first);
}

/** A key with no policy of its own has this one. */
function isKeyDefault(
  { holder, who, what, condition, account }: AccessFact,
  pair: HolderPair,
  { before, after }: Inventories,
): boolean {
  if (what.length > 1 || what[0] !== "kms:*" || condition) return false;
  const key = after.at(holder) ?? before.at(holder);
  if (!key?.type.startsWith("aws_kms_")) return false;
  return (
    pair.some(({ statements }) => statements.length === 0) &&
    who === `account ${account}` &&
    ownAccounts(holder, before).join() === account
  );
}
