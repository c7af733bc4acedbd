import { addTo } from "../../group.ts";
import { isObject, isSameJson } from "../../terraform/plan/json.ts";
import { type Clause, casesOf, isImpossible } from "./conditions.ts";
import { withoutCovered } from "./covering.ts";
import { coveringAmong, FEW, hasWildcard, overlaps } from "./patterns.ts";
import { type Excess, matches, type Request } from "./request.ts";
import { type Dimension, includes, type PatternSet, type Statement } from "./statements.ts";

// Past this many parts of one pattern, or of one holder's access, the answer is that it cannot be told.
const MOST_PARTS = 2000;
const MOST_REQUESTS = 200_000;
// A request may be held against every pattern of both sides.
const MOST_COMPARISONS = 200_000_000;

/** All that decides one holder's access on one side of a plan. */
export interface Policies {
  statements: Statement[];
  /** What its permissions boundary says. Absent without one. */
  boundary?: Statement[] | undefined;
}

export class TooComplex extends Error {}

/** Policies with their statements sorted by effect. */
interface Sorted extends Policies {
  grants: Statement[];
  denies: Statement[];
}

function sorted({ statements, boundary }: Policies): Sorted {
  const grants: Statement[] = [];
  const denies: Statement[] = [];
  for (const one of statements) (one.isDeny ? denies : grants).push(one);
  return { statements, boundary, grants, denies };
}

function limitOn({ denies, boundary }: Sorted, request: Request): Excess["limit"] {
  for (const deny of denies) if (matches(deny, request)) return deny;
  // Part of a policy that cannot be read may lie inside the boundary.
  if (!boundary || request.grant.isOpaque) return undefined;
  const matching = boundary.filter((one) => matches(one, request));
  return matching.length > 0 && !matching.some(({ isDeny }) => isDeny) ? undefined : "boundary";
}

function isGranted({ grants }: Sorted, request: Request): boolean {
  for (const grant of grants) if (matches(grant, request)) return true;
  return false;
}

function allows(policies: Sorted, request: Request): boolean {
  return isGranted(policies, request) && !limitOn(policies, request);
}

/**
 * What `more` allows and `less` does not, each as widely as it holds.
 *
 * A pattern is tried as its most general instance, which only patterns that cover it match. A request
 * that is allowed by `more` alone must match a grant, and perhaps an exception of a Deny, the
 * boundary, or what stopped it in `less`. So a grant's overlaps with those are tried too.
 */
export function excessOf(wider: Policies, narrower: Policies, effect: "gained" | "lost"): Excess[] {
  if (wider.statements.length === 0) return [];
  const more = sorted(wider);
  const less = sorted(narrower);
  const grants = unmatchedGrants(more, less);
  if (grants.length === 0) return [];
  const other = less.statements.concat(less.boundary ?? []);
  const all = more.statements.concat(more.boundary ?? [], other);
  const actions = cutsIn("action", more, other);
  const resources = cutsIn("resource", more, other);
  const principals = cutsIn("principal", more, other);
  const lifted = liftedCases(more, other);
  let patterns = 0;
  for (const { action, resource, principal } of all)
    patterns += action.patterns.length + resource.patterns.length + principal.patterns.length;

  const found: Excess[] = [];
  let tried = 0;
  for (const { grant, action: unmatched } of grants) {
    const conditions = withFurther(casesOf(grant.condition), lifted);
    const who = partsOf(grant.principal, principals);
    const where = partsOf(grant.resource, resources);
    const what = partsOf(unmatched, actions);
    tried += conditions.length * who.length * where.length * what.length;
    if (tried > MOST_REQUESTS || tried * patterns > MOST_COMPARISONS) throw new TooComplex();
    for (const condition of conditions)
      for (const principal of who)
        for (const resource of where)
          for (const action of what) {
            const request: Excess = {
              action,
              resource,
              principal,
              condition,
              grant,
              limit: undefined,
              except: undefined,
            };
            if (limitOn(more, request)) continue;
            if (isGranted(less, request)) {
              request.limit = limitOn(less, request);
              if (!request.limit) continue;
            }
            found.push(request);
          }
  }
  addExceptions(found, all, (request) => {
    if (++tried * patterns > MOST_COMPARISONS) throw new TooComplex();
    // To gain what one already has misleads nobody. To lose what one keeps does.
    return !allows(more, request) || (effect === "lost" && allows(less, request));
  });
  return withoutCovered(found);
}

/** The patterns within which a request may be allowed by `more` and not by the `other` side. */
function cutsIn(
  dimension: Dimension,
  { denies, boundary = [] }: Sorted,
  other: Statement[],
): string[] {
  const cuts: string[] = [];
  const add = ({ patterns }: PatternSet): void => {
    for (const pattern of patterns) cuts.push(pattern);
  };
  for (const one of denies) if (one[dimension].isNegated) add(one[dimension]);
  for (const one of boundary) if (one.isDeny && one[dimension].isNegated) add(one[dimension]);
  for (const one of boundary) if (!one.isDeny && !one[dimension].isNegated) add(one[dimension]);
  for (const one of other) if (one.isDeny !== one[dimension].isNegated) add(one[dimension]);
  return cuts.length > 1 ? [...new Set(cuts)] : cuts;
}

/** The same for conditions. */
function liftedCases({ boundary = [] }: Policies, other: Statement[]): Clause[][] {
  return other
    .filter(({ isDeny }) => isDeny)
    .concat(boundary.filter(({ isDeny }) => !isDeny))
    .filter(({ condition }) => condition.length > 0)
    .flatMap(({ condition }) => casesOf(condition));
}

function withFurther(cases: Clause[][], lifted: Clause[][]): Clause[][] {
  if (lifted.length === 0) return cases;
  return cases.flatMap((one) => [
    one,
    ...lifted.map((further) => [...one, ...further]).filter((both) => !isImpossible(both)),
  ]);
}

function partsOf(scope: PatternSet, cuts: string[]): string[] {
  const parts = withOverlaps(scope.isNegated ? ["*"] : scope.patterns, cuts);
  return scope.isNegated ? parts.filter((part) => includes(scope, part)) : parts;
}

/** A grant, with those of its actions that the other side may lack. */
interface UnmatchedGrant {
  grant: Statement;
  action: PatternSet;
}

/** What both sides grant, under the same limits, allows the same. */
function unmatchedGrants(more: Sorted, less: Sorted): UnmatchedGrant[] {
  const hasSameLimits =
    isSameList(more.denies, less.denies) && isSameList(more.boundary, less.boundary);
  if (!hasSameLimits || less.statements.length === 0)
    return more.grants.map((grant) => ({ grant, action: grant.action }));
  // Most stay in their place, and only the rest are looked for.
  const unmatched: UnmatchedGrant[] = [];
  const displaced = less.statements.slice(more.statements.length);
  for (let i = 0; i < more.statements.length; i++) {
    const grant = more.statements[i] as Statement;
    const other = less.statements[i];
    if (isSameJson(grant.written, other?.written)) continue;
    if (other) displaced.push(other);
    if (grant.isDeny) continue;
    if (!other || !differInActionsAlone(grant, other)) {
      unmatched.push({ grant, action: grant.action });
      continue;
    }
    const had = new Set(other.action.patterns);
    const patterns = grant.action.patterns.filter((action) => !had.has(action));
    if (patterns.length > 0) unmatched.push({ grant, action: { patterns, isNegated: false } });
  }
  if (unmatched.length === 0) return unmatched;
  const candidates =
    unmatched.length > FEW
      ? displaced
      : displaced.filter((one) =>
          unmatched.some(({ grant }) => isSameJson(grant.written, one.written)),
        );
  if (candidates.length === 0) return unmatched;
  const textOf = ({ written }: Statement): string => JSON.stringify(written);
  const elsewhere = new Set(candidates.map(textOf));
  return unmatched.filter(({ grant }) => !elsewhere.has(textOf(grant)));
}

function differInActionsAlone({ written: a }: Statement, { written: b }: Statement): boolean {
  if (!isObject(a) || !isObject(b) || !a.Action || !b.Action) return false;
  return isSameJson({ ...a, Action: null }, { ...b, Action: null });
}

function isSameList(a: Statement[] | undefined, b: Statement[] | undefined): boolean {
  return (
    a?.length === b?.length &&
    (a ?? []).every(({ written }, i) => isSameJson(written, b?.[i]?.written))
  );
}

function addExceptions(
  found: Excess[],
  all: Statement[],
  isExcepted: (request: Request) => boolean,
): void {
  const wild = found.filter(({ action }) => hasWildcard(action));
  if (wild.length === 0) return;
  const shown = all.filter(({ origin }) => !origin.isSensitive);
  const wider = coveringAmong(wild.map(({ action }) => action));
  const within = new Map<string, string[]>();
  for (const named of new Set(shown.flatMap(({ action }) => action.patterns)))
    for (const wide of wider(named)) if (wide !== named) addTo(within, wide, named);
  for (const wide of wild)
    wide.except = within.get(wide.action)?.filter((action) => isExcepted({ ...wide, action }));
}

function withOverlaps(patterns: string[], cuts: string[]): string[] {
  if (cuts.length === 0) return patterns;
  const parts = new Set(patterns);
  // The loop also meets what it adds.
  for (const part of parts) {
    if (parts.size > MOST_PARTS) throw new TooComplex();
    if (hasWildcard(part))
      for (const cut of cuts) for (const one of overlaps(part, cut)) parts.add(one);
  }
  return [...parts];
}
