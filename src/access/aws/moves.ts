import { addTo, getOrCompute } from "../../group.ts";
import type { WrittenGrant } from "../entry.ts";
import type { Inventory } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { excessOf, TooComplex } from "./difference.ts";
import { type Holder, isChanged } from "./holder.ts";
import { plainAction, type Statement } from "./statements.ts";

export type HolderPair = [old: Holder, now: Holder];

/** Tells whether each holder of a grant had it already, from something that the plan rewrites or removes. */
export function moveFinder(
  pairs: HolderPair[],
  { before, after }: Inventories,
): (grant: WrittenGrant) => boolean {
  let byAddress: Map<string, [Statement, HolderPair][]> | undefined;
  let hasGap: boolean | undefined;
  return ({ address, kind, actions }) => {
    byAddress ??= grantsByAddress(pairs);
    const uses = (byAddress.get(address) ?? []).flatMap(([statement, pair]) => {
      const part = pair[1].kind === kind && partOf(statement, actions);
      return part ? [{ part, pair }] : [];
    });
    // Other roots may hold a policy that exists, and they had only what it said itself.
    const source = before.at(address)?.type === "aws_iam_policy" ? address : undefined;
    // An attachment that cannot be read may give a new policy one more holder.
    const isNewPolicy = !source && after.at(address)?.type === "aws_iam_policy";
    if (isNewPolicy && (hasGap ??= pairs.some(([, now]) => hasUnreadAttachment(now, after))))
      return false;
    return (
      uses.length > 0 &&
      uses.every(({ part, pair }) => isBeside(part, pair[1], after) && wasHeld(part, pair, source))
    );
  };
}

const POLICY_LINKS = ["policy_arn", "policy_arns", "managed_policy_arn", "managed_policy_arns"];

function hasUnreadAttachment({ gaps }: Holder, after: Inventory): boolean {
  return gaps.some(({ origin }) => {
    const item = after.at(origin.steps[0]?.address ?? "");
    return item && POLICY_LINKS.some((name) => after.isUnknown(item, name));
  });
}

/** Under another provider, the same name may be another account's identity. */
function isBeside({ origin }: Statement, { name, kind }: Holder, after: Inventory): boolean {
  const holder = after.at(name);
  if (kind !== "identity" || !holder) return true;
  return origin.steps.every((step) => {
    const item = after.at(step.address);
    return !step.isChanged || !item || after.placeOf(item) === after.placeOf(holder);
  });
}

function grantsByAddress(pairs: HolderPair[]): Map<string, [Statement, HolderPair][]> {
  const found = new Map<string, [Statement, HolderPair][]>();
  for (const pair of pairs)
    for (const statement of pair[1].statements.filter(({ isDeny }) => !isDeny))
      for (const { address } of statement.origin.steps) addTo(found, address, [statement, pair]);
  return found;
}

function partOf(statement: Statement, actions: string[] | undefined): Statement | undefined {
  if (!actions || statement.action.isNegated) return statement;
  const wanted = actions.map(plainAction);
  const patterns = statement.action.patterns.filter((action) => wanted.includes(action));
  return patterns.length > 0 ? { ...statement, action: { patterns, isNegated: false } } : undefined;
}

function placeOf({ origin, action, resource }: Statement): string {
  return JSON.stringify([origin.steps[0]?.address, action, resource]);
}

const leavingByPair = new WeakMap<HolderPair, Statement[]>();

/** The old grants that the plan rewrites or removes. */
function leavingIn([old, now]: HolderPair): Statement[] {
  // A role's own block is unchanged in the plan when a resource takes its policy over.
  const staying = new Set(now.statements.map(placeOf));
  return old.statements.filter(
    (one) => !one.isDeny && (isChanged(one) || !staying.has(placeOf(one))),
  );
}

function wasHeld(grant: Statement, pair: HolderPair, source: string | undefined): boolean {
  const [old, now] = pair;
  const leaving = source
    ? old.statements.filter((one) => !one.isDeny && one.origin.steps[0]?.address === source)
    : getOrCompute(leavingByPair, pair, leavingIn);
  const limited = { ...now, statements: [grant, ...now.statements.filter((one) => one.isDeny)] };
  try {
    // A grant that a Deny or a boundary masks is new all the same, and so is one that loses its Deny.
    return (
      excessOf({ statements: [grant] }, { statements: leaving }, "gained").length === 0 &&
      excessOf(limited, old, "gained").length === 0
    );
  } catch (error) {
    if (error instanceof TooComplex) return false;
    throw error;
  }
}
