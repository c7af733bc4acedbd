import type { RemovedDeny } from "../entry.ts";
import type { Inventories } from "../sides.ts";
import { excessOf, type Policies, TooComplex } from "./difference.ts";
import { causeAmong } from "./facts.ts";
import { type Holder, isChanged } from "./holder.ts";
import type { HolderPair } from "./moves.ts";
import { type GrantStep, type Statement, statementsOf } from "./statements.ts";

const NO_BOUNDARY = statementsOf('{"Statement":{"Effect":"Allow","Action":"*"}}', {
  steps: [],
}).statements;

/** An identity's own policies reach a resource, and a managed policy's text is out of sight. */
export function hasUnseenGrants([old, now]: HolderPair, { before, after }: Inventories): boolean {
  if (now.gaps.some(isChanged)) return false;
  if (now.kind !== "resource") return now.statements.some(({ isOpaque }) => isOpaque);
  const isGone =
    before.at(old.name) && (after.at(now.name)?.change.actions ?? ["delete"]).includes("delete");
  return !isGone;
}

/** A Deny that goes from where it stopped grants that the plan does not show, so that no gain can be named. */
export function unseenLifts(pair: HolderPair, sides: Inventories): RemovedDeny[] {
  if (!hasUnseenGrants(pair, sides)) return [];
  return liftedDenies(...pair).map((steps) => ({
    address: causeAmong(steps, pair),
    holder: pair[1].name,
  }));
}

/** The steps of each Deny of `from` that stops something which `to` does not. */
export function liftedDenies(from: Holder, to: Holder): GrantStep[][] {
  return stepsBeyond(denialsOf(from), denialsOf(to));
}

/** Whether the boundary of `to` lets through something that the one of `from` stops. */
export function widensBoundary(from: Holder, to: Holder): boolean {
  if (!from.boundary) return false;
  return (
    stepsBeyond({ statements: to.boundary ?? NO_BOUNDARY }, { statements: from.boundary }).length >
    0
  );
}

function stepsBeyond(more: Policies, less: Policies): GrantStep[][] {
  try {
    return excessOf(more, less, "lost").map(({ grant }) => grant.origin.steps);
  } catch (error) {
    if (error instanceof TooComplex) return [[]];
    throw error;
  }
}

/** As grants, since those can be compared. */
function denialsOf({ statements }: Policies): Policies {
  return {
    statements: statements.flatMap((one): Statement[] =>
      one.isDeny ? [{ ...one, isDeny: false }] : [],
    ),
  };
}
