import { getOrCompute } from "../../group.ts";
import { alters, type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { ownAccounts } from "./accounts.ts";
import { GRANT_TYPES, grantOf, qualifierOf } from "./argument-grants.ts";
import {
  documentAt,
  type Holder,
  type Holders,
  type PolicyContent,
  type PolicyDocument,
  stepOf,
  unreadHolder,
} from "./holder.ts";
import type { Statement } from "./statements.ts";

/** Any AWS resource can hold a policy under one of these. */
export const POLICY_ARGUMENTS = [
  "policy",
  "access_policy",
  "access_policies",
  "resource_policy",
  "policy_document",
  "resource_based_policy",
];

// Their "policy" is another kind of document, or only limits what others grant.
const NO_GRANTS =
  /^aws_(?:iam_|ssoadmin_|organizations_|vpc_endpoint|transfer_|iot_|opensearchserverless_|networkmanager_core|verifiedaccess|verifiedpermissions|fms_|ram_|\w*(?:lifecycle|data_protection|index|account|transform|cors|scaling)_policy$|ecr_repository_creation)/;

export function readsPoliciesOf(type: string): boolean {
  return type.startsWith("aws_") && !NO_GRANTS.test(type);
}

/** For a policy that is a resource of its own: the argument that names its target, whose type mirrors it. */
const TARGETS: Record<string, [argument: string, ...types: string[]]> = {
  aws_s3_bucket_policy: ["bucket", "aws_s3_bucket", "aws_s3_directory_bucket"],
  aws_sqs_queue_policy: ["queue_url", "aws_sqs_queue"],
  aws_sns_topic_policy: ["arn", "aws_sns_topic"],
  aws_kms_key_policy: ["key_id", "aws_kms_key", "aws_kms_external_key", "aws_kms_replica_key"],
  aws_secretsmanager_secret_policy: ["secret_arn", "aws_secretsmanager_secret"],
  aws_opensearch_domain_policy: ["domain_name", "aws_opensearch_domain"],
  aws_elasticsearch_domain_policy: ["domain_name", "aws_elasticsearch_domain"],
  aws_api_gateway_rest_api_policy: ["rest_api_id", "aws_api_gateway_rest_api"],
  aws_s3control_access_point_policy: ["access_point_arn", "aws_s3_access_point"],
  aws_ecr_repository_policy: ["repository", "aws_ecr_repository"],
  aws_efs_file_system_policy: ["file_system_id", "aws_efs_file_system"],
  aws_backup_vault_policy: ["backup_vault_name", "aws_backup_vault"],
  aws_cloudwatch_event_bus_policy: ["event_bus_name", "aws_cloudwatch_event_bus"],
  aws_dynamodb_resource_policy: ["resource_arn", "aws_dynamodb_table"],
  aws_kinesis_resource_policy: ["resource_arn", "aws_kinesis_stream"],
};
const NAMES = ["id", "name", "arn", "bucket", "url", "domain_name", "function_name", "layer_name"];

/** Who may assume each role and use each resource, before and after. */
export function resourcesOf(sides: Inventories): [before: Holders, after: Holders] {
  const hadOwn = new Set<string>();
  return [read(sides.before, sides, hadOwn), read(sides.after, sides, hadOwn)];
}

function read(side: Inventory, sides: Inventories, hadOwn: Set<string>): Holders {
  const holders: Holders = new Map();
  const add = (
    key: string,
    name: string,
    document: PolicyDocument,
    kind: Holder["kind"] = "resource",
  ): void => {
    const holder = getOrCompute(holders, key, () => unreadHolder(key, name, kind));
    const read = (): PolicyContent => {
      const { statements, gaps } = document.read();
      return {
        statements: statements.map((one) => inOwnTerms(one, holder.name, sides.before)),
        gaps,
      };
    };
    holder.documents.push({ origin: document.origin, read });
  };

  for (const role of side.ofType("aws_iam_role")) {
    if (role.change.actions[0] === "no-op") continue;
    // One that is destroyed and made again at another address is the same role.
    const namesake = role.change.before
      ? undefined
      : sides.before.named(role.values.name, ["aws_iam_role"], ["name"])?.item;
    const { address } = namesake && !sides.after.at(namesake.address) ? namesake : role;
    const key = holders.has(`trust ${address}`) ? role.address : address;
    add(`trust ${key}`, role.address, documentAt(role, "assume_role_policy", side, sides), "trust");
  }

  const hasOwn = new Set<string>();
  for (const [type, [argument, ...types]] of Object.entries(TARGETS)) {
    for (const item of side.ofType(type)) {
      const { name, key } = targetOf(item, argument, types, side);
      hasOwn.add(name);
      for (const policy of argumentsOf(item, side))
        add(key, name, documentAt(item, policy, side, sides, { ties: [stepOf(item, argument)] }));
    }
  }
  for (const [type, items] of side.byType) {
    if (!type.startsWith("aws_") || Object.hasOwn(TARGETS, type) || NO_GRANTS.test(type)) continue;
    if (Object.hasOwn(GRANT_TYPES, type)) continue;
    for (const item of items) {
      for (const policy of argumentsOf(item, side)) {
        if (hasOwn.has(item.address)) continue;
        // The mirror of a policy that this plan destroys.
        if (hadOwn.has(item.address) && !alters(item, policy)) continue;
        const text = item.values[policy];
        if (typeof text !== "string" || text.includes("Principal"))
          add(item.address, item.address, documentAt(item, policy, side, sides));
      }
    }
  }
  for (const name of hasOwn) hadOwn.add(name);

  for (const [type, { target }] of Object.entries(GRANT_TYPES)) {
    for (const item of side.ofType(type)) {
      const { name, key } = targetOf(item, target[0], target.slice(1), side);
      add(key + qualifierOf(item), name, grantOf(item, name, side, sides));
    }
  }
  return holders;
}

function targetOf(
  item: Item,
  argument: string,
  types: string[],
  side: Inventory,
): { name: string; key: string } {
  const [link, ...others] = side.linked(item, argument, types, NAMES);
  if (!link || others.length > 0 || link.isUnknown || (!link.item && isMarked(item, argument)))
    return { name: item.address, key: item.address };
  // Outside the root, one name can stand for a resource in each account and region.
  const key = link.item ? link.name : `${types[0]} ${link.name} ${side.placeOf(item)}`;
  return { name: link.name, key };
}

function argumentsOf(item: Item, side: Inventory): string[] {
  return POLICY_ARGUMENTS.filter(
    (name) => typeof item.values[name] === "string" || side.isUnknown(item, name),
  );
}

// Their policy is about nothing but themselves.
const SINGLE = /^aws_(?:sqs_queue|sns_topic|kms_\w*key|secretsmanager_secret)$/;

/**
 * In its own account a policy that names the root only lets IAM decide, while one that names a role
 * grants by itself. So there the root stands for no other identity.
 */
function inOwnTerms(statement: Statement, holder: string, before: Inventory): Statement {
  const { isDeny, principal, resource } = statement;
  const item = before.at(holder);
  const arn = item && SINGLE.test(item.type) ? item.values.arn : undefined;
  const rootOf = (name: string): string => {
    const account = /^arn:aws:iam::(\d{12}):\*$/.exec(name)?.[1];
    return account && ownAccounts(holder, before).includes(account)
      ? name.replace(/\*$/, "root")
      : name;
  };
  return {
    ...statement,
    resource: { ...resource, patterns: resource.patterns.map((one) => (one === arn ? "*" : one)) },
    principal:
      isDeny || principal.isNegated
        ? principal
        : { ...principal, patterns: principal.patterns.map(rootOf) },
  };
}
