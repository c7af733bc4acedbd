import { PLATFORMS } from "../rego/platforms.ts";

/**
 * The keys under which a bundle may expect the plan, and those that it may read in vain. A bundle
 * keeps no source of its entrypoints, so this goes by the strings in the module.
 */
export function inputKeysOf(wasm: Buffer): { wrappers: string[]; missing: string[] } {
  const mentions = (key: string): boolean => wasm.includes(`\0${key}\0`);
  return {
    wrappers: PLATFORMS.map(({ wrapper }) => wrapper).filter(mentions),
    missing: PLATFORMS.map(({ context }) => context).filter(mentions),
  };
}

export function wrap(plan: object, wrappers: string[]): object {
  return { ...plan, ...Object.fromEntries(wrappers.map((key) => [key, plan])) };
}
