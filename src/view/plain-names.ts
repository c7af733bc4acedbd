import { nameKind } from "../secrets/names.ts";
import { moduleOf, segmentsOf, withoutKeys } from "../terraform/address.ts";
import type { ModuleTree } from "../terraform/config/module-tree.ts";
import type { Block } from "../terraform/hcl/parse.ts";
import type { RawPlan } from "../terraform/plan/format.ts";
import { child, isObject, type Json } from "../terraform/plan/json.ts";
import {
  blocksOfPlan,
  isLocalModule,
  modulesOfPlan,
  type PlanModule,
} from "../terraform/plan/modules.ts";
import { hasMark } from "../terraform/plan/value.ts";

// Words, each with a few digits at most, or a cloud's own id.
const PLAIN_PART = /^(?:(?:[A-Z]?[a-z]{0,20}|[A-Z]{0,10})\d{0,4}|\d+[a-z]?)$/;
const CLOUD_ID = /^(?:arn:aws[\w-]*:\S+|[a-z]+-(?:[\da-f]{8}|[\da-f]{17}))$/;
const NAMES_A_THING = /(?:^|_)(?:name|username|user|hostname|host|namespace|region|location|type)$/;
const CALLS_SENSITIVE = /\bsensitive\s*\(/;

/** Gives one side of a resource without what only its provider marks and is a plain name. */
export type WithoutPlainNames = (
  address: string,
  value: Json | undefined,
  marks: (Json | undefined)[],
  other?: Json,
) => Json | undefined;

/**
 * A provider marks an attribute or a whole block that can hold a secret, whatever it does hold. The
 * plan does not say who set a mark, so whatever the user's code may have marked stays a secret.
 */
export function plainNameFilter(plan: RawPlan, code: ModuleTree | undefined): WithoutPlainNames {
  let marking: UserMarks | undefined;

  return (address, value, marks, other) => {
    if (!isObject(value) || !marks.some(hasMark)) return value;
    const marked = new Set(marks.flatMap((side) => markedAttributes(side)));
    if (marked.size === 0) return value;
    const [first, second] = segmentsOf(address.slice(moduleOf(address).length));
    const type = first === "data" ? second : first;
    if (type === "terraform_data") return value;

    const found = blocksOfPlan(plan).get(withoutKeys(address));
    const isProviders = (name: string, field?: string): boolean => {
      if (!found) return true;
      marking ??= userMarks(plan, code);
      const whole = found.block.expressions?.[name];
      const parts = field && Array.isArray(whole) ? whole.map((one) => child(one, field)) : [whole];
      return !parts.some((part) => marking && mayBeMarked(part, found.holder, marking));
    };

    const kept = { ...value };
    for (const name of marked) {
      const content = value[name];
      // A mark on one field is not a provider's mark on the block.
      if (marks.map((side) => child(side, name)).some((mark) => mark !== true && hasMark(mark)))
        continue;
      if (type === "aws_ssm_parameter" && name === "value") {
        const isOpen = [value, other].every((side) => !side || isOpenParameter(side));
        if (isOpen && isPlainName(content) && isProviders(name)) delete kept[name];
      } else if (nameKind(name) !== "secret" && isBlock(content)) {
        const rest = [content].flat().filter(isObject);
        kept[name] = rest.map((block) =>
          Object.fromEntries(
            Object.entries(block).filter(
              ([key, field]) =>
                !(NAMES_A_THING.test(key) && isPlainName(field) && isProviders(name, key)),
            ),
          ),
        );
      }
    }
    return kept;
  };
}

function markedAttributes(marks: Json | undefined): string[] {
  return isObject(marks) ? Object.keys(marks).filter((name) => marks[name] === true) : [];
}

function isOpenParameter(parameter: Json): boolean {
  const [type, name] = [child(parameter, "type"), child(parameter, "name")];
  if (typeof name === "string" && nameKind(name) === "secret") return false;
  return type === "String" || type === "StringList";
}

/** A map looks like a single block. One that holds a password is taken for that. */
function isBlock(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isObject);
  return isObject(value) && Object.keys(value).some((key) => key.endsWith("_password"));
}

function isPlainName(value: Json | undefined): boolean {
  if (typeof value !== "string") return false;
  return CLOUD_ID.test(value) || value.split(/[-_./:, ]/).every((part) => PLAIN_PART.test(part));
}

/** The ways in which the user's code may mark a value. */
interface UserMarks {
  /** A plan shows no function, and only the checkout's code can be searched for `sensitive()`. */
  byCall: "yes" | "no" | "unknown";
  byDeclaration: boolean;
}

function userMarks(plan: RawPlan, code: ModuleTree | undefined): UserMarks {
  const modules = modulesOfPlan(plan);
  const calls = ({ attributes, blocks }: Block): boolean =>
    [...attributes.values()].some(({ source }) => CALLS_SENSITIVE.test(source)) ||
    blocks.some(calls);
  const isSeen = Boolean(code?.root.files.length) && modules.every(isLocalModule);
  const isCalled = code?.firstUses.some(({ module }) => module.blocks.some(calls));
  return {
    byCall: isCalled ? "yes" : isSeen ? "no" : "unknown",
    byDeclaration: modules
      .flatMap(({ module }) => [module?.variables, module?.outputs])
      .some((all) => Object.values(all ?? {}).some((one) => child(one as Json, "sensitive"))),
  };
}

function mayBeMarked(expression: Json | undefined, holder: PlanModule, marks: UserMarks): boolean {
  if (child(expression, "constant_value") !== undefined) return false;
  if (marks.byCall === "yes") return true;
  const isUntraceable = marks.byCall === "unknown" || marks.byDeclaration;
  const references = child(expression, "references");
  if (!Array.isArray(references)) return isUntraceable;
  return references.some((reference) => {
    const name = typeof reference === "string" && /^var\.([\w-]+)/.exec(reference)?.[1];
    if (!name) return isUntraceable;
    if (holder.module?.variables?.[name]?.sensitive) return true;
    const argument = holder.call?.expressions?.[name];
    return holder.caller && argument !== undefined && mayBeMarked(argument, holder.caller, marks);
  });
}
