import type { ModuleTree } from "../../terraform/config/module-tree.ts";
import { hclParser } from "../../terraform/hcl/parse.ts";
import type { RawPlan } from "../../terraform/plan/format.ts";
import { child } from "../../terraform/plan/json.ts";
import { hasMark } from "../../terraform/plan/value.ts";
import { listOf } from "../recover/documents.ts";
import { PlannedRoot } from "../recover/planned-root.ts";
import { isOpen, isUnknown, jsonOf, withSymbols } from "../recover/value.ts";

/** One member of an argument: a value, or an attribute of the resource at an address. Neither if it is unknown. */
export interface WrittenLink {
  value?: string;
  address?: string;
}

/** Nothing where the code does not tell. */
export type WrittenLinks = (address: string, argument: string) => WrittenLink[] | undefined;

const ARGUMENTS = [
  ...["role", "user", "group", "policy_arn"].flatMap((name) => [name, `${name}s`]),
  "role_name",
  "user_name",
  "group_name",
  "managed_policy_arns",
  "permissions_boundary",
  "security_group_id",
];

/**
 * What the unknown links of IAM and of firewall rules are, by the code. A plan drops all of a set with one unknown member, so
 * `AdministratorAccess` beside a new policy's ARN is nowhere else.
 */
export async function writtenLinksOf(plan: RawPlan, code: ModuleTree): Promise<WrittenLinks> {
  if (!code.tree) return () => undefined;
  const addresses = new Set(
    plan.resource_changes
      ?.filter(
        ({ type, change }) =>
          /^aws_iam_|security_group_(?:ingress_)?rule$/.test(type ?? "") &&
          ARGUMENTS.some((name) => hasMark(child(change.after_unknown, name))),
      )
      .map(({ address }) => address),
  );
  if (addresses.size === 0) return () => undefined;
  const parser = await hclParser();
  let planned: PlannedRoot | undefined;
  return (address, argument) => {
    if (!addresses.has(address) || !ARGUMENTS.includes(argument)) return undefined;
    const root = (planned ??= new PlannedRoot(plan, code, parser, new Map()));
    const { value, isSensitive } = root.run.start(() => root.argument(address, argument));
    // A lone name is no list of unknown length.
    const links = (isUnknown(value) ? [value] : listOf(value)).map((member): WrittenLink => {
      if (typeof member !== "string") return {};
      if (!isOpen(member)) return { value: member };
      const symbol = JSON.parse(withSymbols(jsonOf(member))) as string;
      const at = isUnknown(member) && /^\$\{(.+)\.(?:arn|id|name)\}$/s.exec(symbol)?.[1];
      return at ? { address: at } : {};
    });
    return !isSensitive && links.some((link) => link.value ?? link.address) ? links : undefined;
  };
}
