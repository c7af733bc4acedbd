import { couldBeSecret, isSecretEntry, nameKind } from "../secrets/names.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { RawChange, RawModule, RawPlan, RawStateModule } from "./format.ts";
import { child, exactDigits, isObject, type Json, parseEmbedded } from "./json.ts";

// Smaller numbers are ports, sizes and counts, which occur everywhere.
const SMALLEST_SECRET_NUMBER = 100_000;
const MAY_NAME_A_SECRET = /pass|pwd|secret|token|key|credential|auth|connection|dsn|webhook/i;

/** Adds every value that the plan marks as sensitive or keeps under a secret's name. */
export function learnSecrets(plan: RawPlan, secrets: Secrets): void {
  const covered = new Set<string>();
  for (const resource of [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])]) {
    covered.add(resource.address);
    learnChange(resource.change, false, secrets);
  }
  for (const [name, change] of Object.entries(plan.output_changes ?? {})) {
    learnChange(change, nameKind(name) === "secret", secrets);
  }
  const declared = plan.configuration?.root_module?.variables;
  for (const [name, variable] of Object.entries(plan.variables ?? {})) {
    learnVariable(name, variable?.value, declared?.[name]?.sensitive, secrets);
  }
  for (const [name, output] of Object.entries(plan.prior_state?.values?.outputs ?? {})) {
    learnVariable(name, output?.value, output?.sensitive, secrets);
  }
  learnState(plan.prior_state?.values?.root_module, covered, secrets);
  for (const provider of Object.values(plan.configuration?.provider_config ?? {})) {
    learnLiterals(provider?.expressions, secrets);
  }
  learnModule(plan.configuration?.root_module, secrets);
}

export function learnVariable(
  name: string,
  value: Json | undefined,
  sensitive: boolean | undefined,
  secrets: Secrets,
): void {
  if (sensitive) learnAll(value, secrets);
  else learnNamed(value, nameKind(name) === "secret", secrets);
}

function learnChange(change: RawChange, named: boolean, secrets: Secrets): void {
  learnMarked(change.before_sensitive, change.before, change.after, secrets);
  learnMarked(change.after_sensitive, change.after, change.before, secrets);
  learnNamed(change.before, named, secrets);
  if (change.actions[0] !== "no-op") learnNamed(change.after, named, secrets);
}

/** A mark on one side makes a secret of the other side too. */
function learnMarked(
  marks: Json | undefined,
  own: Json | undefined,
  other: Json | undefined,
  secrets: Secrets,
): void {
  if (marks === true) {
    learnAll(own, secrets);
    learnAll(other, secrets);
  } else if (Array.isArray(marks)) {
    // In lists of different lengths, one index names unrelated elements.
    const twin =
      Array.isArray(own) && Array.isArray(other) && own.length === other.length ? other : null;
    for (const [i, mark] of marks.entries())
      learnMarked(mark, child(own, i), child(twin, i), secrets);
  } else if (isObject(marks)) {
    for (const key in marks) learnMarked(marks[key], child(own, key), child(other, key), secrets);
  }
}

function learnAll(value: Json | undefined, secrets: Secrets): void {
  if (typeof value === "string") {
    secrets.add(exactDigits(value) ?? value);
    learnNamed(parseEmbedded(value), false, secrets);
  } else if (typeof value === "number") {
    if (Math.abs(value) >= SMALLEST_SECRET_NUMBER) secrets.add(String(value));
  } else if (typeof value === "object" && value !== null) {
    for (const item of Object.values(value)) learnAll(item, secrets);
  }
}

function learnNamed(value: Json | undefined, named: boolean, secrets: Secrets): void {
  if (typeof value === "string") {
    if (named && couldBeSecret(value)) learnAll(value, secrets);
    else if (value.length > 8) learnText(value, secrets);
  } else if (Array.isArray(value)) {
    for (const item of value) learnNamed(item, named, secrets);
  } else if (isObject(value)) {
    for (const key in value) learnNamed(value[key], isSecretEntry(value, key, named), secrets);
  }
}

function learnText(text: string, secrets: Secrets): void {
  secrets.addFoundIn(text);
  if (/^\s*[{[]/.test(text) && MAY_NAME_A_SECRET.test(text))
    learnNamed(parseEmbedded(text), false, secrets);
}

/** Data sources that were read during the plan are only in the prior state. */
function learnState(
  module: RawStateModule | undefined,
  covered: Set<string>,
  secrets: Secrets,
): void {
  for (const resource of module?.resources ?? []) {
    learnMarked(resource.sensitive_values, resource.values, null, secrets);
    if (!covered.has(resource.address)) learnNamed(resource.values, false, secrets);
  }
  for (const nested of module?.child_modules ?? []) learnState(nested, covered, secrets);
}

function learnModule(module: RawModule | undefined, secrets: Secrets): void {
  for (const [name, variable] of Object.entries(module?.variables ?? {})) {
    learnVariable(name, variable?.default, variable?.sensitive, secrets);
  }
  for (const resource of module?.resources ?? []) learnLiterals(resource.expressions, secrets);
  for (const call of Object.values(module?.module_calls ?? {})) {
    for (const [name, expression] of Object.entries(call.expressions ?? {})) {
      const sensitive = call.module?.variables?.[name]?.sensitive;
      learnVariable(name, child(expression, "constant_value"), sensitive, secrets);
    }
    learnModule(call.module, secrets);
  }
}

/** Provider credentials and write-only arguments appear only as literals in the configuration. */
function learnLiterals(block: Json | undefined, secrets: Secrets): void {
  if (Array.isArray(block)) for (const item of block) learnLiterals(item, secrets);
  if (!isObject(block)) return;
  for (const name in block) {
    const expression = block[name];
    if (Array.isArray(expression)) learnLiterals(expression, secrets);
    else if (name.endsWith("_wo")) learnAll(child(expression, "constant_value"), secrets);
    else if (nameKind(name) === "secret")
      learnNamed(child(expression, "constant_value"), true, secrets);
  }
}
