import { groupBy } from "../../group.ts";
import { implies, requiredValues } from "./conditions.ts";
import { coveringAmong, covers, FEW, overlaps } from "./patterns.ts";
import { type Excess, matches } from "./request.ts";
import { DIMENSIONS } from "./statements.ts";

/** Whether `test` is true of a request. It is asked at least of all that hold `narrow`. */
type RivalFinder = (narrow: Excess, test: (wide: Excess) => boolean) => boolean;

/** Drops each request that a wider one says too. Of two that say the same, the first stays. */
export function withoutCovered(found: Excess[]): Excess[] {
  if (found.length < 2) return found;
  const isFew = found.length <= FEW;
  const all = isFew
    ? found.filter((one, i) => !found.some((other, j) => j < i && isSame(one, other)))
    : distinct(found);
  const someRival: RivalFinder = isFew ? (_, test) => all.some(test) : rivalFinder(all);
  let order: Map<Excess, number> | undefined;
  const isEarlier = (a: Excess, b: Excess): boolean => {
    order ??= new Map(all.map((one, i) => [one, i]));
    return (order.get(a) ?? 0) < (order.get(b) ?? 0);
  };
  return all.filter(
    (one) =>
      !someRival(
        one,
        (other) =>
          other !== one &&
          holds(other, one) &&
          !excepts(other, one) &&
          (!holds(one, other) || isEarlier(other, one)),
      ),
  );
}

function keyOf({ action, resource, principal, condition, grant }: Excess): string {
  const without = DIMENSIONS.map((one) => (grant[one].isNegated ? grant[one].patterns : ""));
  return `${without.join()}\0${action}\0${resource}\0${principal}\0${condition.length > 0 ? JSON.stringify(condition) : ""}`;
}

function isSame(a: Excess, b: Excess): boolean {
  return a.action === b.action && a.resource === b.resource && keyOf(a) === keyOf(b);
}

function distinct(found: Excess[]): Excess[] {
  return Array.from(groupBy(found, keyOf).values(), ([first]) => first);
}

function holds(wide: Excess, narrow: Excess): boolean {
  return (
    covers(wide.action, narrow.action) &&
    covers(wide.resource, narrow.resource) &&
    covers(wide.principal, narrow.principal) &&
    implies(narrow.condition, wide.condition) &&
    matches(wide.grant, narrow) &&
    // What the wide one's grant leaves out, the narrow one's may take in.
    (wide.grant === narrow.grant ||
      DIMENSIONS.every((dimension) => {
        const { patterns, isNegated } = wide.grant[dimension];
        return !isNegated || patterns.every((one) => overlaps(one, narrow[dimension]).length === 0);
      }))
  );
}

function excepts({ except = [] }: Excess, narrow: Excess): boolean {
  return except.some(
    (action) => overlaps(action, narrow.action).length > 0 && !narrow.except?.includes(action),
  );
}

/** For too many requests to try each pair. */
function rivalFinder(requests: Excess[]): RivalFinder {
  const uses = groupBy(
    requests.flatMap(({ condition }) => requiredValues(condition)),
    String,
  );
  const usesOf = (value: string): number => uses.get(value)?.length ?? 0;
  // A request is filed under its patterns, and the rarest value that its condition asks for.
  const filed = groupBy(requests, ({ action, resource, principal, condition }) => {
    const [rarest = ""] = requiredValues(condition).sort((a, b) => usesOf(a) - usesOf(b));
    return `${action}\0${resource}\0${principal}\0${rarest}`;
  });
  const actions = coveringAmong(requests.map(({ action }) => action));
  const resources = coveringAmong(requests.map(({ resource }) => resource));
  const principals = coveringAmong(requests.map(({ principal }) => principal));
  return (narrow, test) => {
    const [where, who] = [resources(narrow.resource), principals(narrow.principal)];
    const firsts = new Set(["", ...narrow.condition.map(({ values }) => values[0] ?? "")]);
    for (const action of actions(narrow.action))
      for (const resource of where)
        for (const principal of who)
          for (const value of firsts)
            if (filed.get(`${action}\0${resource}\0${principal}\0${value}`)?.some(test))
              return true;
    return false;
  };
}
