import { getOrCompute } from "../../group.ts";
import {
  child,
  isObject,
  isSameJson,
  type Json,
  membersOf,
  parseEmbedded,
} from "../../terraform/plan/json.ts";
import { type Clause, clausesOf } from "./conditions.ts";
import { coveringAmong, covers, FEW } from "./patterns.ts";

/** A value that only apply can tell, as a policy that was worked out from the code has it. */
export const SYMBOL = /\$\{((?:[\w-]+(?:\[[^\]]*\])?\.)+[\w-]+[^}]*|\?)\}/g;
// The id of an identity provider is its ARN.
const OWN_ARN = /^\$\{[^}]*aws_(?:\w+\.[^}]*\.(?:\w+_)?arn|iam_\w+_provider\.[^}]*\.id)\}$/;
const OWN_NAME = /^\$\{[^}]*aws_\w+\.[^}]*\.(?:\w+_)?(?:arn|id|name)\}$/;

/** A resource that a grant runs through. */
export interface GrantStep {
  address: string;
  isChanged: boolean;
}

/** Where a document is written, and then what ties it to its holder. */
export interface Origin {
  steps: GrantStep[];
  isSensitive?: boolean;
}

export interface PatternSet {
  patterns: string[];
  /** All but these, as with `NotAction`. */
  isNegated: boolean;
}

export interface Statement {
  isDeny: boolean;
  /** In lower case. */
  action: PatternSet;
  resource: PatternSet;
  principal: PatternSet;
  condition: Clause[];
  /** The actions as they are written. */
  spellings: string[];
  /** All of it, to tell at a glance that two are the same. */
  written: Json;
  origin: Origin;
  /** It stands for a policy whose text is not in the plan, and its action is that policy's name. */
  isOpaque?: true;
}

export const DIMENSIONS = ["action", "resource", "principal"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

const NEGATIONS = { Action: "NotAction", Resource: "NotResource", Principal: "NotPrincipal" };
const ALL: PatternSet = { patterns: ["*"], isNegated: false };

const indexes = new WeakMap<string[], (narrow: string) => string[]>();

export function includes({ patterns, isNegated }: PatternSet, pattern: string): boolean {
  const isNamed =
    patterns.length > FEW
      ? getOrCompute(indexes, patterns, coveringAmong)(pattern).length > 0
      : patterns.some((one) => covers(one, pattern));
  return isNamed !== isNegated;
}

/**
 * `isPartial` when it is no policy, or something that decides is unknown in it.
 * Statements that are as in `earlier`, another reading of the document, are not read again.
 */
export function statementsOf(
  text: string,
  origin: Origin,
  earlier: Statement[] = [],
): { statements: Statement[]; isPartial: boolean } {
  const document = parseEmbedded(text);
  const written = membersOf(child(document, "Statement") ?? []);
  const statements: Statement[] = [];
  for (let i = 0; i < written.length; i++) {
    const one = written[i] as Json;
    const known = earlier[i];
    const read =
      known && isSameJson(one, known.written) ? { ...known, origin } : statementOf(one, origin);
    if (read) statements.push(read);
  }
  const mayHideMore = text.includes("${") && written.some(hasUnknownLimit);
  return {
    statements,
    isPartial: !isObject(document) || statements.length < written.length || mayHideMore,
  };
}

function hasUnknownLimit(statement: Json): boolean {
  const mayBeAnything = (value: Json | undefined): boolean =>
    typeof value === "string"
      ? value !== "" && value.replace(SYMBOL, "") === "" && !OWN_NAME.test(value)
      : typeof value === "object" && Object.values(value ?? {}).some(mayBeAnything);
  return ["Resource", "NotResource", "Condition"].some((key) =>
    mayBeAnything(child(statement, key)),
  );
}

function statementOf(written: Json, origin: Origin): Statement | undefined {
  const effect = child(written, "Effect");
  const action = scopeOf(written, "Action", strings);
  const principal = scopeOf(written, "Principal", principalsOf) ?? ALL;
  if (!action || (effect !== "Allow" && effect !== "Deny")) return undefined;
  if (action.patterns.some(hasSymbol) || principal.patterns.some(isOpen)) return undefined;
  return {
    isDeny: effect === "Deny",
    action: { patterns: action.patterns.map(plainAction), isNegated: action.isNegated },
    resource: scopeOf(written, "Resource", strings) ?? ALL,
    principal,
    condition: clausesOf(child(written, "Condition")),
    spellings: action.patterns,
    written,
    origin,
  };
}

const hasSymbol = (name: string): boolean => name.includes("${");

// A resource's own ARN is never `*`. Any other unknown value may be.
const isOpen = (name: string): boolean =>
  name.startsWith("${") && name.endsWith("}") && !OWN_ARN.test(name);

export function plainAction(name: string): string {
  return name === "*:*" ? "*" : name.toLowerCase();
}

export function opaqueStatement(name: string, origin: Origin): Statement {
  const action = { patterns: [name.toLowerCase()], isNegated: false };
  return {
    isDeny: false,
    action,
    resource: ALL,
    principal: ALL,
    condition: [],
    spellings: [name],
    written: name,
    origin,
    isOpaque: true,
  };
}

function scopeOf(
  statement: Json,
  key: keyof typeof NEGATIONS,
  read: (value: Json) => string[],
): PatternSet | undefined {
  const named = child(statement, key);
  const value = named ?? child(statement, NEGATIONS[key]);
  return value === undefined || value === null
    ? undefined
    : { patterns: read(value), isNegated: !named };
}

function strings(value: Json): string[] {
  const all = membersOf(value);
  return all.every(isString) ? all : all.filter(isString);
}

const isString = (value: Json): value is string => typeof value === "string";

// `flat` would take a third of the time for reading a policy.
/** An account stands for every identity in it. */
function principalsOf(value: Json): string[] {
  return (isObject(value) ? Object.values(value).flatMap(strings) : strings(value)).map((name) =>
    name
      .replace(/^(?:arn:aws[\w-]*:iam::(\d{12}):root|(\d{12}))$/, "arn:aws:iam::$1$2:*")
      .replace(/^arn:aws[\w-]*:iam::/, "arn:aws:iam::"),
  );
}
