import { documentOf, type PolicyDocument } from "./holder.ts";
import { type Origin, opaqueStatement, type Statement, statementsOf } from "./statements.ts";

// AWS changes its own policies often, so only those that make an administrator are spelt out.
const ADMINISTRATORS: Record<string, object> = {
  AdministratorAccess: { Action: "*" },
  IAMFullAccess: { Action: "iam:*" },
  PowerUserAccess: { NotAction: ["iam:*", "organizations:*", "account:*"] },
};

/** What a policy outside the root allows. Any other than these is only named. */
export function outsidePolicy(arn: string, origin: Origin): PolicyDocument {
  return documentOf(origin, statementsIn(arn, origin));
}

function statementsIn(arn: string, origin: Origin): Statement[] {
  const name = /^arn:aws[\w-]*:iam::aws:policy\/(?:.*\/)?(.+)$/.exec(arn)?.[1];
  if (name === undefined || !Object.hasOwn(ADMINISTRATORS, name))
    return [opaqueStatement(name ?? arn, origin)];
  const Statement = { Effect: "Allow", Resource: "*", ...ADMINISTRATORS[name] };
  return statementsOf(JSON.stringify({ Statement }), origin).statements;
}
