import { type Clause, implies } from "./conditions.ts";
import { type Dimension, includes, type Statement } from "./statements.ts";

/** Requests that are alike to every statement but for those that name a part of them. */
export interface Request extends Record<Dimension, string> {
  condition: Clause[];
  /** What allows it. */
  grant: Statement;
}

export interface Excess extends Request {
  /** What stopped it on the other side, where a grant was there too. */
  limit: Statement | "boundary" | undefined;
  /** The named actions within `action` that it does not hold for. */
  except: string[] | undefined;
}

export function matches(statement: Statement, request: Request): boolean {
  // A policy that is only named may allow any action, so only `*` is sure to take in all of it.
  const { patterns, isNegated } = statement.action;
  if (request.grant.isOpaque && !statement.isOpaque && (isNegated || !patterns.includes("*")))
    return false;
  return (
    includes(statement.action, request.action) &&
    includes(statement.resource, request.resource) &&
    includes(statement.principal, request.principal) &&
    implies(request.condition, statement.condition)
  );
}
