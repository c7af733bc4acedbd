import { type Group, groupBy } from "../../group.ts";
import type { AccessFact } from "../entry.ts";
import { type Clause, namesCaller, printClauses } from "./conditions.ts";
import { GITHUB, type Holder } from "./holder.ts";
import { covers } from "./patterns.ts";
import type { Excess } from "./request.ts";
import type { GrantStep, Origin, PatternSet, Statement } from "./statements.ts";

const MOST_EXCEPTIONS = 20;

/** Words what `more` allows beyond `less`: a fact for each grant, principal, resource and condition. */
export function factsOf(
  effect: "gained" | "lost",
  found: Excess[],
  more: Holder,
  less: Holder,
): AccessFact[] {
  if (found.length === 0) return [];
  const all = less.statements.concat(less.boundary ?? [], more.statements, more.boundary ?? []);
  // A limit's patterns can end up in a fact, and so can its secrets.
  const hasSensitiveLimit =
    less.statements.some(isSensitiveLimit) ||
    more.statements.some(isSensitiveLimit) ||
    [less, more].some(({ boundary }) => boundary?.some(({ origin }) => origin.isSensitive));
  // As the grant itself writes it, or else as any statement does.
  const spelt = (action: string, grant: Statement): string =>
    spellingIn(grant, action) ??
    spellingIn(all.findLast((one) => spellingIn(one, action)) ?? grant, action) ??
    action;
  const isIdentity = more.kind === "identity";

  return alike(found).map((same): AccessFact => {
    const { grant, principal, resource, condition, limit } = same[0];
    const callers = isIdentity ? [] : condition.filter(namesCaller);
    const steps = limit
      ? stepsOfLimit(limit, more, less).concat(grant.origin.steps)
      : grant.origin.steps;
    const isSensitive = grant.origin.isSensitive || hasSensitiveLimit;
    const fact: AccessFact = {
      effect,
      kind: more.kind === "trust" ? "trust" : "permission",
      address: causeAmong(steps, [more, less]),
      who: isIdentity ? more.name : whoOf(principal, grant.principal, callers),
      what: same.map(({ action }) => spelt(action, grant)),
      on:
        !isIdentity && (resource === "*" || isSensitive)
          ? more.name
          : withExceptions(resource, grant.resource),
      holder: more.name,
      via: [...new Set(steps.map(({ address }) => address))],
      isPublic:
        !isIdentity && callers.length === 0 && (principal === "*" || principal.endsWith(GITHUB)),
      account: isIdentity ? undefined : accountOf(principal, callers),
      isSensitive,
    };
    if (same.some(({ except }) => except?.length))
      fact.except = [...new Set(same.flatMap(({ except = [] }) => except))]
        .slice(0, MOST_EXCEPTIONS)
        .map((action) => spelt(action, grant));
    const rest = printClauses(
      condition.filter((clause) => !callers.includes(clause) && !isUsualAudience(clause)),
    );
    if (rest) fact.condition = rest;
    if (limit) fact.through = limit === "boundary" ? limit : "deny";
    return fact;
  });
}

/** Groups those that differ in their action alone. The requests of one grant stand together. */
function alike(found: Excess[]): Group<Excess>[] {
  const keyOf = ({ principal, resource, condition, limit, except }: Excess): string =>
    `${principal}\0${resource}\0${typeof limit}\0${except?.join() ?? ""}\0${printClauses(condition)}`;
  const groups: Group<Excess>[] = [];
  for (const ofGrant of groupBy(found, ({ grant }) => grant).values())
    if (ofGrant.length === 1) groups.push(ofGrant);
    else for (const same of groupBy(ofGrant, keyOf).values()) groups.push(same);
  return groups;
}

function isSensitiveLimit({ origin, isDeny, action, resource, principal }: Statement): boolean {
  return (
    !!origin.isSensitive &&
    (isDeny || action.isNegated || resource.isNegated || principal.isNegated)
  );
}

function stepsOfLimit(limit: Statement | "boundary", more: Holder, less: Holder): GrantStep[] {
  if (limit !== "boundary") return limit.origin.steps;
  return [...(less.boundarySteps ?? []), ...(more.boundarySteps ?? [])];
}

function spellingIn({ action, spellings }: Statement, pattern: string): string | undefined {
  const name = spellings[action.patterns.indexOf(pattern)];
  return name === "*:*" ? undefined : name;
}

/** A step can be unchanged on its own side, as a mirror is, so the holder's other steps come next. */
export function causeAmong(steps: GrantStep[], holders: Holder[]): string {
  const isChanged = (step: GrantStep): boolean => step.isChanged;
  const cause = steps.find(isChanged) ?? holders.flatMap(stepsOf).find(isChanged) ?? steps[0];
  return cause?.address ?? "";
}

export function stepsOf({
  statements,
  boundary = [],
  gaps,
  boundarySteps = [],
}: Holder): GrantStep[] {
  const steps: GrantStep[] = [];
  let last: Origin | undefined;
  // The statements of one document stand together.
  for (const list of [statements, boundary, gaps])
    for (const { origin } of list) if (origin !== last) steps.push(...(last = origin).steps);
  return boundary.length > 0 ? steps.concat(boundarySteps) : steps;
}

/** Every token that is meant for AWS has it, so it narrows nothing. */
function isUsualAudience({ key, operator, values }: Clause): boolean {
  return key.endsWith(":aud") && !operator.includes("Not") && values.join() === "sts.amazonaws.com";
}

function withExceptions(pattern: string, { patterns, isNegated }: PatternSet): string {
  if (!isNegated) return pattern;
  const left = patterns.filter((one) => covers(pattern, one));
  return left.length > 0 ? `${pattern} except ${left.join(", ")}` : pattern;
}

function whoOf(principal: string, scope: PatternSet, callers: Clause[]): string {
  if (principal.endsWith(GITHUB)) {
    const named = callers.flatMap(({ values }) => values).join(", ");
    return named ? `GitHub Actions in ${named}` : "any GitHub repository";
  }
  const name = principal.replace(/^arn:aws:iam::(\d{12}):(?:\*|root)$/, "account $1");
  if (callers.length === 0) return withExceptions(name, scope).replace(/^\*/, "anyone");
  return `${name === "*" ? "a caller" : name} whose ${printClauses(callers)}`;
}

function accountOf(principal: string, callers: Clause[]): string | undefined {
  // An identity provider lies in the role's own account.
  if (/:(?:oidc|saml)-provider\//.test(principal)) return undefined;
  const names = [principal, ...(principal === "*" ? callers.flatMap(({ values }) => values) : [])];
  return names
    .map((name) => /^(?:arn:[^:]*:[^:]*:[^:]*:)?(\d{12})(?::|$)/.exec(name)?.[1])
    .find(Boolean);
}
