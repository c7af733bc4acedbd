import type { RawModule, RawPlan, RawResourceChange } from "../../plan/format.ts";
import { child, type Json, type JsonObject } from "../../plan/json.ts";

const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;

/** Finds what a resource's block sets. There is no answer for a plan without `configuration`. */
export function expressionFinder(
  plan: RawPlan,
): (resource: RawResourceChange) => JsonObject | undefined {
  const blocks = new Map<string, JsonObject>();
  const collect = (module: RawModule | undefined, prefix: string): void => {
    for (const { address, expressions = {} } of module?.resources ?? []) {
      blocks.set(prefix + address, expressions);
    }
    for (const [name, call] of Object.entries(module?.module_calls ?? {})) {
      collect(call.module, `${prefix}module.${name}.`);
    }
  };
  collect(plan.configuration?.root_module, "");
  return ({ address }) => blocks.get(address.replace(INSTANCE_KEY, ""));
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
