import type { RawModule, RawPlan, RawResourceChange } from "../../plan/format.ts";
import type { JsonObject } from "../../plan/json.ts";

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
