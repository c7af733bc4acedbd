import { getOrCompute } from "../../group.ts";
import { withoutKeys } from "../../terraform/address.ts";
import { addressOfBlock, type ModuleTree } from "../../terraform/config/module-tree.ts";
import type { Attribute, Body } from "../../terraform/hcl/parse.ts";
import type { RawPlan, RawResourceChange } from "../../terraform/plan/format.ts";
import { child, isObject, type Json, type JsonObject } from "../../terraform/plan/json.ts";
import { blocksOfPlan } from "../../terraform/plan/modules.ts";

/** Finds what a resource's block sets. There is no answer for a plan without `configuration`. */
export function expressionFinder(
  plan: RawPlan,
  omitted: DynamicBlocks = {},
): (resource: RawResourceChange) => JsonObject | undefined {
  const blocks = blocksOfPlan(plan);
  const merged = new Map<string, JsonObject>();
  return (resource) => {
    const address = withoutKeys(resource.address);
    const found = blocks.get(address);
    if (!found) return undefined;
    const [expressions, more] = [found.block.expressions ?? {}, omitted[address]];
    return more
      ? getOrCompute(merged, address, () => mergeBlocks([expressions, more]))
      : expressions;
  };
}

/** One block that sets all that these do. Of two expressions for one argument, the first stays. */
export function mergeBlocks(blocks: Json[]): JsonObject {
  const merged = new Map<string, Json>();
  for (const [name, next] of blocks.filter(isObject).flatMap((block) => Object.entries(block))) {
    const first = merged.get(name);
    if (Array.isArray(first) && Array.isArray(next)) merged.set(name, [...first, ...next]);
    else merged.set(name, first ?? next ?? null);
  }
  return Object.fromEntries(merged);
}

/** Pairs each wholly unknown attribute with the first words of its references. */
export function unknownSources(
  unknown: Json | undefined,
  written: JsonObject,
): [string, string[]][] {
  return Object.keys(written)
    .filter((name) => child(unknown, name) === true)
    .map((name) => {
      const references = (child(written[name], "references") ?? []) as string[];
      return [name, [...new Set(references.map((reference) => reference.replace(/\..*/s, "")))]];
    });
}

/** By resource address, the names that plan JSON leaves out of `expressions`, in the same shape. */
export type DynamicBlocks = Record<string, JsonObject>;

export function dynamicBlocks({ uses }: ModuleTree): DynamicBlocks {
  return Object.fromEntries(
    uses.flatMap(({ module, prefix }) =>
      module.blocks
        .filter((block) => block.type === "resource" && hasDynamic(block))
        .map((block) => [prefix + addressOfBlock(block), namesIn(block)]),
    ),
  );
}

function hasDynamic({ attributes, blocks }: Body): boolean {
  return (
    attributes.has("dynamic") ||
    blocks.some((block) => block.type === "dynamic" || hasDynamic(block))
  );
}

function namesIn({ attributes, blocks }: Body): JsonObject {
  return mergeBlocks([
    ...[...attributes].flatMap(argumentNames).map((name) => ({ [name]: {} })),
    ...blocks.map((block) =>
      block.type === "dynamic"
        ? { [block.labels[0] ?? ""]: block.blocks.map(namesIn) }
        : { [block.type]: [namesIn(block)] },
    ),
  ]);
}

// In a JSON file, `dynamic` reads as an argument whose keys are the labels.
function argumentNames([name, { entries }]: [string, Attribute]): string[] {
  return name === "dynamic" ? [...(entries?.keys() ?? [])] : [name];
}
