import { readTextIn } from "../../repo/tree.ts";
import { withoutKeys } from "../../terraform/address.ts";
import type { ModuleTree } from "../../terraform/config/module-tree.ts";
import { hclParser } from "../../terraform/hcl/parse.ts";
import type { RawPlan, RawResourceChange } from "../../terraform/plan/format.ts";
import { child, isObject, type Json, type JsonObject } from "../../terraform/plan/json.ts";
import { blocksOfPlan } from "../../terraform/plan/modules.ts";
import { POLICY_ARGUMENTS } from "../aws/resource-policies.ts";
import { fieldOf, listOf, membersIn } from "./documents.ts";
import { decoded } from "./functions.ts";
import { PlannedRoot } from "./planned-root.ts";
import {
  isMembers,
  isOpen,
  jsonOf,
  MORE,
  type PartialValue,
  UNKNOWN,
  withSymbols,
} from "./value.ts";

const INLINE = "inline_policy";
const INGRESS = "ingress";
const ARGUMENTS = [...POLICY_ARGUMENTS, "assume_role_policy", INLINE, "policy_data"];
// A template can name another file.
const MAX_ROUNDS = 3;

type ArgumentPath = [argument: string] | [block: string, index: number, argument: string];

/**
 * The plan with each unknown policy as the JSON that can be worked out. In it an unknown attribute
 * is `${ADDRESS.attribute}`, and anything else that is unknown is `${?}`, even a statement.
 */
export async function withRecoveredPolicies(plan: RawPlan, code: ModuleTree): Promise<RawPlan> {
  const resources = plan.resource_changes ?? [];
  const candidates: { resource: RawResourceChange; path: ArgumentPath }[] = [];
  for (const resource of resources)
    for (const path of unknownArguments(resource)) candidates.push({ resource, path });
  if (candidates.length === 0) return plan;
  const blocks = blocksOfPlan(plan);
  // What the code does not set is a mirror, or the provider's own. A plan lists no `dynamic` block.
  const todo = candidates.filter(({ resource, path }) => {
    const block = blocks.get(withoutKeys(resource.address))?.block;
    if (path.length > 1 || child(block?.expressions, path[0]) !== undefined) return true;
    const nested = block && isBlockList(resource, path) ? code.block(resource.address)?.blocks : [];
    return nested?.some(({ labels }) => labels[0] === path[0]);
  });
  if (todo.length === 0) return plan;

  const files = new Map<string, string | undefined>();
  for (let round = 1; ; round++) {
    const root = new PlannedRoot(plan, code, await hclParser(), files);
    const recovered = new Map<RawResourceChange, RawResourceChange>();
    for (const { resource, path } of todo) {
      const known = recovered.get(resource) ?? resource;
      const now = isBlockList(resource, path)
        ? withBlocks(root, known, path[0])
        : withPolicy(root, known, path);
      if (now !== known) recovered.set(resource, now);
    }
    if (root.wanted.size === 0 || !code.tree || round === MAX_ROUNDS)
      return recovered.size === 0
        ? plan
        : { ...plan, resource_changes: resources.map((one) => recovered.get(one) ?? one) };
    for (const path of root.wanted) files.set(path, await readTextIn(code.tree, path));
  }
}

function unknownArguments({ mode, type = "", change }: RawResourceChange): ArgumentPath[] {
  const marks = change.after_unknown;
  if (mode === "data" || !isObject(marks) || !/^(?:aws|google)_/.test(type)) return [];
  const paths: ArgumentPath[] = [];
  for (const name of ARGUMENTS) if (marks[name] === true) paths.push([name]);
  if (marks[INGRESS] === true && !change.before && type.endsWith("_security_group"))
    paths.push([INGRESS]);
  const inline = marks[INLINE];
  if (Array.isArray(inline))
    for (const [i, block] of inline.entries())
      if (child(block, "policy") === true) paths.push([INLINE, i, "policy"]);
  return paths;
}

function writtenAt(
  root: PlannedRoot,
  { address, change }: RawResourceChange,
  path: ArgumentPath,
): PartialValue {
  if (path.length === 1) return root.argument(address, path[0]);
  // The blocks are a set, so only its name tells which one this is.
  const name = child(child(child(change.after, INLINE), path[1]), "name");
  const [only, ...others] = listOf(root.nestedBlocks(address, INLINE)).filter((block) => {
    const written = fieldOf(block, "name");
    return name === undefined || isOpen(written) || written === name;
  });
  return only && others.length === 0 ? fieldOf(only, "policy") : UNKNOWN;
}

function policyText(written: PartialValue, list: string): PartialValue {
  const document = decoded(written);
  if (!isMembers(document) || !Object.hasOwn(document, list)) return UNKNOWN;
  const members = membersIn(document, list);
  const known = members.filter((one) => one !== MORE);
  if (known.length === members.length) return withSymbols(jsonOf(document));
  return known.length === 0
    ? UNKNOWN
    : withSymbols(jsonOf({ ...document, [list]: [...known, MORE] }));
}

function isBlockList({ type }: RawResourceChange, path: ArgumentPath): boolean {
  return path[0] === INGRESS || (type === "aws_iam_role" && path.join() === INLINE);
}

/** A plan shows `dynamic` blocks alike when there are none and when their number is unknown. */
function withBlocks(
  root: PlannedRoot,
  resource: RawResourceChange,
  name: string,
): RawResourceChange {
  const { value } = root.run.start(() => root.nestedBlocks(resource.address, name));
  const isEmpty = listOf(value).length === 0;
  if (name === INGRESS) return isEmpty ? withValue(resource, [name], [], undefined) : resource;
  const policy = withSymbols(jsonOf({ Statement: [MORE] }));
  return isEmpty ? resource : withValue(resource, [name], [{ policy }], [{ name: true }]);
}

function withPolicy(
  root: PlannedRoot,
  resource: RawResourceChange,
  path: ArgumentPath,
): RawResourceChange {
  const list = path[0] === "policy_data" ? "bindings" : "Statement";
  const { value, isSensitive } = root.run.start(() =>
    policyText(writtenAt(root, resource, path), list),
  );
  if (typeof value !== "string" || value === UNKNOWN) return resource;
  const known = withValue(resource, path, value, undefined);
  if (isSensitive) known.change.after_sensitive = withAt(known.change.after_sensitive, path, true);
  return known;
}

function withValue(
  resource: RawResourceChange,
  path: ArgumentPath,
  value: Json,
  unknown: Json | undefined,
): RawResourceChange {
  const change = {
    ...resource.change,
    after: withAt(resource.change.after, path, value),
    after_unknown: withAt(resource.change.after_unknown, path, unknown),
  };
  return { ...resource, change };
}

/** A copy with `value` at `path`, or nothing there. A mark on the whole stays as it is. */
function withAt(tree: Json | undefined, path: (string | number)[], value: Json | undefined): Json {
  const [step = "", ...rest] = path;
  if (tree === true) return true;
  const inner = rest.length > 0 ? withAt(child(tree, step), rest, value) : value;
  if (typeof step === "number") {
    const list = Array.isArray(tree) ? tree : [];
    const length = Math.max(list.length, step + 1);
    return Array.from({ length }, (_, i) => (i === step ? inner : list[i]) ?? {});
  }
  const copy: JsonObject = isObject(tree) ? { ...tree } : {};
  if (inner === undefined) delete copy[step];
  else copy[step] = inner;
  return copy;
}
