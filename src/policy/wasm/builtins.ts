import { UserError } from "../../errors.ts";
import type { Diagnostic } from "../../report/report.ts";
import { FORBIDDEN } from "../rego/sandbox.ts";

const HOST_DIFFERS = ["sprintf", "regex.split", "yaml.is_valid", "yaml.marshal", "yaml.unmarshal"];
const PROVIDED = new Set([...HOST_DIFFERS, "json.is_valid"]);

// These are compiled into the module, which keeps the names of the functions that it uses.
const COMPILED_DIFFERS = {
  "json.marshal": "opa_json_marshal",
  "object.keys": "builtin_object_keys",
  replace: "opa_strings_replace",
};

/** opa-wasm would throw only once a plan reached the call. */
export function requireBuiltins(shown: string, needed: string[]): void {
  const lacking = needed.filter((name) => !PROVIDED.has(name)).sort();
  const forbidden = lacking.find((name) => FORBIDDEN.has(name));
  if (forbidden) {
    throw new UserError(
      `${shown}: ${forbidden} is forbidden in policies, because ${FORBIDDEN.get(forbidden)}. Pass what the rule needs as data.`,
    );
  }
  if (lacking.length === 0) return;
  throw new UserError(
    `${shown} needs ${lacking.join(", ")}, which opa-wasm lacks. Give the Rego files instead of the bundle.`,
  );
}

export function builtinWarnings(shown: string, wasm: Buffer, needed: string[]): Diagnostic[] {
  const compiled = Object.entries(COMPILED_DIFFERS).filter(([, symbol]) => wasm.includes(symbol));
  const used = [
    ...HOST_DIFFERS.filter((name) => needed.includes(name)),
    ...compiled.map(([name]) => name),
  ];
  if (used.length === 0) return [];
  return [
    {
      severity: "warning",
      summary: `The bundle uses ${used.sort().join(", ")}, which can give other results in wasm than in opa`,
      detail: "A denial can be lost that way. Give the Rego files instead of the bundle.",
      file: shown,
    },
  ];
}
