import { UNKNOWN_TEXT } from "../../terraform/hcl/print.ts";
import { child, type Json } from "../../terraform/plan/json.ts";
import { type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { documentOf, gapAt, type PolicyDocument, stepOf } from "./holder.ts";
import { statementsOf } from "./statements.ts";

interface GrantType {
  /** The argument that names what is opened, and the types that this can have. */
  target: [argument: string, ...types: string[]];
  /** All other arguments that decide. */
  names: string[];
  /** Nothing when it grants nothing. What is unknown until apply is `UNKNOWN_TEXT`. */
  read(get: (name: string) => Json | undefined):
    | (Record<"action" | "principal", Json | undefined> & {
        tests?: Record<string, Json | undefined>;
      })
    | undefined;
}

const FUNCTION: GrantType["target"] = ["function_name", "aws_lambda_function"];
const URL_AUTH = "lambda:FunctionUrlAuthType";

/** The types that are one statement of a resource's policy, written as arguments. */
export const GRANT_TYPES: Record<string, GrantType> = {
  aws_lambda_permission: {
    target: FUNCTION,
    names: [
      "action",
      "principal",
      "qualifier",
      "source_arn",
      "source_account",
      "principal_org_id",
      "function_url_auth_type",
      "invoked_via_function_url",
    ],
    read: (get) => ({
      action: get("action"),
      principal: get("principal"),
      tests: {
        "aws:SourceArn": get("source_arn"),
        "aws:SourceAccount": get("source_account"),
        "aws:PrincipalOrgID": get("principal_org_id"),
        [URL_AUTH]: get("function_url_auth_type"),
        "lambda:InvokedViaFunctionUrl": get("invoked_via_function_url"),
      },
    }),
  },
  // The provider adds this permission by itself.
  aws_lambda_function_url: {
    target: FUNCTION,
    names: ["authorization_type", "qualifier"],
    read: (get) =>
      get("authorization_type") === "AWS_IAM"
        ? undefined
        : {
            action: "lambda:InvokeFunctionUrl",
            principal: get("authorization_type") === "NONE" ? "*" : UNKNOWN_TEXT,
            tests: { [URL_AUTH]: "NONE" },
          },
  },
  aws_lambda_layer_version_permission: {
    target: ["layer_name", "aws_lambda_layer_version"],
    names: ["action", "principal", "organization_id"],
    read: (get) => ({
      action: get("action"),
      principal: get("principal"),
      tests: { "aws:PrincipalOrgID": get("organization_id") },
    }),
  },
  aws_cloudwatch_event_permission: {
    target: ["event_bus_name", "aws_cloudwatch_event_bus"],
    names: ["action", "principal", "condition"],
    read: (get) => ({
      action: get("action") ?? "events:PutEvents",
      principal: get("principal"),
      tests: { "aws:PrincipalOrgID": child(child(get("condition"), 0), "value") },
    }),
  },
  aws_kms_grant: {
    target: ["key_id", "aws_kms_key", "aws_kms_external_key", "aws_kms_replica_key"],
    names: ["operations", "grantee_principal", "constraints"],
    read(get) {
      const operations = get("operations");
      const context = child(get("constraints"), 0);
      const pairs = ["equals", "subset"].flatMap((how) =>
        Object.entries(child(context, `encryption_context_${how}`) ?? {}),
      );
      return {
        action: Array.isArray(operations)
          ? operations.map((one) => (typeof one === "string" ? `kms:${one}` : UNKNOWN_TEXT))
          : operations,
        principal: get("grantee_principal"),
        tests: Object.fromEntries(
          pairs.map(([key, value]) => [`kms:EncryptionContext:${key}`, value]),
        ),
      };
    },
  },
};

/** An alias has a policy of its own. A version is left out, since each release brings another. */
export function qualifierOf({ values: { qualifier } }: Item): string {
  return typeof qualifier === "string" && /\D/.test(qualifier) ? `:${qualifier}` : "";
}

export function grantOf(
  item: Item,
  target: string,
  side: Inventory,
  { secretNames }: Inventories,
): PolicyDocument {
  const type = GRANT_TYPES[item.type];
  const grant = type?.read(
    (name) => item.values[name] ?? (side.isUnknown(item, name) ? UNKNOWN_TEXT : undefined),
  );
  if (!type || !grant) return documentOf({ steps: [] }, []);
  const { action, principal, tests = {} } = grant;
  const origin = {
    steps: [stepOf(item, type.target[0], ...type.names)],
    isSensitive: isMarked(item, ...type.names) || secretNames.some((name) => name === principal),
  };
  if ([action, principal].flat().some((one) => !one || one === UNKNOWN_TEXT))
    return gapAt(origin, "its principal or its action is unknown until apply");
  const qualifier = qualifierOf(item);
  const Statement = {
    Effect: "Allow",
    Action: action,
    Principal: principal,
    Resource: qualifier ? target + qualifier : "*",
    Condition: {
      StringLike: Object.fromEntries(Object.entries(tests).filter(([, value]) => value)),
    },
  };
  return documentOf(origin, statementsOf(JSON.stringify({ Statement }), origin).statements);
}
