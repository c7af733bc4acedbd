import { isObject, type Json, membersOf } from "../../terraform/plan/json.ts";
import { covers, hasWildcard } from "./patterns.ts";

const MOST_CASES = 32;

/** One test of a statement's `Condition`. All of its tests must hold, each for any one value. */
export interface Clause {
  operator: string;
  key: string;
  values: string[];
}

export function clausesOf(condition: Json | undefined): Clause[] {
  if (!isObject(condition)) return [];
  const clauses: Clause[] = [];
  for (const operator in condition) {
    const tests = condition[operator];
    if (!isObject(tests)) continue;
    for (const key in tests) {
      clauses.push({ operator, key, values: membersOf(tests[key]).map(textOfValue).sort() });
    }
  }
  return clauses;
}

const textOfValue = (value: Json): string =>
  typeof value === "string" ? value : JSON.stringify(value);

const isNegated = ({ operator }: Clause): boolean => operator.includes("Not");
/** It holds when it holds for any one of its values. */
const splits = (clause: Clause): boolean =>
  !isNegated(clause) && !clause.operator.startsWith("ForAll");
const isPlain = ({ operator }: Clause): boolean =>
  !/^ForAllValues:|IfExists$|^Null$/.test(operator);
const isSameKey = (a: Clause, b: Clause): boolean =>
  a.key === b.key || a.key.toLowerCase() === b.key.toLowerCase();
const takesPatterns = ({ operator }: Clause): boolean =>
  operator.includes("Like") || operator.includes("Arn");
const familyOf = ({ operator }: Clause): string =>
  operator.replace(/(?:String|Arn)(Not)?(?:Equals|Like)(?!IgnoreCase)/, "Text$1");
const isSameFamily = (a: Clause, b: Clause): boolean =>
  a.operator === b.operator || familyOf(a) === familyOf(b);

function isAmong(value: string, of: Clause, among: Clause): boolean {
  if (takesPatterns(among)) return among.values.some((pattern) => covers(pattern, value));
  return among.values.includes(value) && !(takesPatterns(of) && hasWildcard(value));
}

function isWithin(narrow: Clause, wide: Clause): boolean {
  return narrow === wide || narrow.values.every((value) => isAmong(value, narrow, wide));
}

/** Whether a request of which `known` holds must also meet `wanted`. */
export function implies(known: Clause[], wanted: Clause[]): boolean {
  return wanted.every((test) =>
    known.some((fact) => {
      if (!isSameKey(fact, test) || !isSameFamily(fact, test)) return false;
      return isNegated(test) ? isWithin(test, fact) : isWithin(fact, test);
    }),
  );
}

/**
 * Each of these is the first value of some clause, in every one of `casesOf` that implies these
 * clauses.
 */
export function requiredValues(clauses: Clause[]): string[] {
  const isExact = (clause: Clause): boolean =>
    splits(clause) && clause.values.length === 1 && !clause.values.some(hasWildcard);
  return clauses.filter(isExact).map(({ values }) => values[0] as string);
}

/** Whether no request can meet all of them, as far as that is plain. */
export function isImpossible(clauses: Clause[]): boolean {
  const isExact = (one: Clause): boolean => /^(?:StringEquals|Bool)$/.test(one.operator);
  return clauses.some(
    (one) =>
      isPlain(one) &&
      !isNegated(one) &&
      clauses.some((other) => {
        if (!isSameKey(one, other)) return false;
        if (isNegated(other)) return one.values.every((value) => isAmong(value, one, other));
        return (
          isExact(one) &&
          isExact(other) &&
          !one.values.some((value) => other.values.includes(value))
        );
      }),
  );
}

/** The same condition as cases with one value for each test, so that splitting a statement changes nothing. */
export function casesOf(clauses: Clause[]): Clause[][] {
  if (clauses.every(({ values }) => values.length === 1)) return [clauses];
  let cases: Clause[][] = [[]];
  for (const clause of clauses) {
    const options =
      splits(clause) && cases.length * clause.values.length <= MOST_CASES
        ? clause.values.map((value) => ({ ...clause, values: [value] }))
        : [clause];
    cases = cases.flatMap((start) => options.map((option) => [...start, option]));
  }
  return cases;
}

// Most keys describe the request, which a stranger can shape at will.
const CALLER_KEY =
  /:(?:principal(?:account|arn|org\w+|service\w+)|(?:ec2instance)?source(?:account|arn|ip|org\w+|owner|privateipv4|vpc\w*)|vpce\w+|userid|calleraccount|dataaccesspoint\w+|sub|job_workflow_ref|repository(?:_id|_owner|_owner_id)?)$/i;
const ANY_VALUE = /^(?:(?:repo:)?\*.*|arn:[^:]*:(?:\*|(?:iam|sts)::\*.*)|0\.0\.0\.0\/0|::\/0)$/;

/** Whether only the callers that it names can meet it. */
export function namesCaller(clause: Clause): boolean {
  return (
    CALLER_KEY.test(clause.key) &&
    isPlain(clause) &&
    !isNegated(clause) &&
    !clause.values.some((value) => ANY_VALUE.test(value))
  );
}

export function printClauses(clauses: Clause[]): string {
  if (clauses.length === 0) return "";
  const textOf = (clause: Clause): string => {
    const { operator, key, values } = clause;
    const isUsual = /^(?:(?:String|Arn)(?:Not)?(?:Equals|Like)|Bool|(?:Not)?IpAddress)$/.test(
      operator,
    );
    return `${key} ${isUsual ? (isNegated(clause) ? "is not" : "is") : operator} ${values.join(" or ")}`;
  };
  return [...new Set(clauses.map(textOf))].join(" and ");
}
