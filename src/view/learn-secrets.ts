import { print } from "../report/stored/changes/print.ts";
import { decodeText } from "../secrets/encodings.ts";
import { couldBeSecret, isSecretEntry, nameKind } from "../secrets/names.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { ModuleTree } from "../terraform/config/module-tree.ts";
import type { RawChange, RawPlan } from "../terraform/plan/format.ts";
import {
  child,
  exactDigits,
  isObject,
  type Json,
  opensDocument,
  parseEmbedded,
} from "../terraform/plan/json.ts";
import { modulesOfPlan, type PlanModule, priorResources } from "../terraform/plan/modules.ts";
import { hasMark, isSecretSized } from "../terraform/plan/value.ts";
import { plainNameFilter, type WithoutPlainNames } from "./plain-names.ts";
import { learnReplacedSecrets } from "./replaced-secrets.ts";

// A field of a secret document that is no mere word, whatever its key says.
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[A-Za-z])\S{8,}$/;
const MAY_NAME_A_SECRET = /pass|pwd|secret|token|key|credential|auth|connection|dsn|webhook/i;
const SHORT_DOCUMENT = 500;
const NO_SECRETS = new Secrets();

/** Adds every value that the plan marks as sensitive or keeps under a secret's name. */
export function learnSecrets(plan: RawPlan, secrets: Secrets, code?: ModuleTree): void {
  // Only an input's secret can have an old value that the plan does not mark.
  learnRootVariables(plan, secrets);
  for (const module of modulesOfPlan(plan)) learnModuleVariables(module, secrets);
  learnReplacedSecrets(plan, secrets);
  learnPlan(plan, secrets, plainNameFilter(plan, code));
  for (const { change } of [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])])
    if (change.actions[0] !== "no-op")
      for (const side of [change.before, change.after]) learnEncoded(side, secrets);
  for (const { config_values: value, config_sensitive: marks } of plan.action_invocations ?? []) {
    learnMarked({ value, marks }, {}, secrets);
    learnNamed(value, false, secrets);
  }
}

/** What the first release learnt. Fingerprint version 1 hashes the text that is left without it. */
export function learnAsReleased(plan: RawPlan, secrets: Secrets): void {
  learnPlan(plan, secrets, (_, value) => value);
}

function learnPlan(plan: RawPlan, secrets: Secrets, withoutPlainNames: WithoutPlainNames): void {
  const covered = new Set<string>();
  for (const resource of [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])]) {
    covered.add(resource.address);
    const { address, change } = resource;
    const marks = [change.before_sensitive, change.after_sensitive];
    const before = withoutPlainNames(address, change.before, marks, change.after);
    const after = withoutPlainNames(address, change.after, marks, change.before);
    learnChange(change, false, secrets, { before, after });
  }
  for (const [name, change] of Object.entries(plan.output_changes ?? {})) {
    learnChange(change, nameKind(name) === "secret", secrets);
  }
  learnRootVariables(plan, secrets);
  for (const [name, output] of Object.entries(plan.prior_state?.values?.outputs ?? {})) {
    learnVariable(name, output?.value, output?.sensitive, secrets);
  }
  // Data sources that were read during the plan are only in the prior state.
  for (const resource of priorResources(plan)) {
    const marks = resource.sensitive_values;
    const value = withoutPlainNames(String(resource.address), resource.values, [marks]);
    learnMarked({ value, marks }, {}, secrets);
    if (!covered.has(resource.address)) learnNamed(resource.values, false, secrets);
  }
  for (const provider of Object.values(plan.configuration?.provider_config ?? {})) {
    learnLiterals(provider?.expressions, secrets);
  }
  for (const one of modulesOfPlan(plan)) {
    learnModuleVariables(one, secrets);
    for (const { expressions } of one.module?.resources ?? []) learnLiterals(expressions, secrets);
  }
}

function learnRootVariables(plan: RawPlan, secrets: Secrets): void {
  const declared = plan.configuration?.root_module?.variables;
  for (const [name, variable] of Object.entries(plan.variables ?? {})) {
    learnVariable(name, variable?.value, declared?.[name]?.sensitive, secrets);
  }
}

function learnVariable(
  name: string,
  value: Json | undefined,
  sensitive: boolean | undefined,
  secrets: Secrets,
): void {
  if (sensitive || secrets.isDeclared(name)) learnAll(value, secrets);
  else learnNamed(value, nameKind(name) === "secret", secrets);
}

function learnChange(
  change: RawChange,
  named: boolean,
  secrets: Secrets,
  markable: Pick<RawChange, "before" | "after"> = change,
): void {
  const before = { value: markable.before, marks: change.before_sensitive };
  const after = { value: markable.after, marks: change.after_sensitive };
  learnMarked(before, after, secrets);
  learnMarked(after, before, secrets);
  learnNamed(change.before, named, secrets);
  if (change.actions[0] !== "no-op") learnNamed(change.after, named, secrets);
}

interface MarkedValue {
  value?: Json | undefined;
  marks?: Json | undefined;
}

/** A mark on one side makes a secret of the other side too. */
function learnMarked(own: MarkedValue, other: MarkedValue, secrets: Secrets): void {
  const { marks } = own;
  if (marks === true) {
    learnAll(own.value, secrets);
    learnAll(other.value, secrets);
  } else if (typeof marks === "object" && marks !== null && hasMark(marks)) {
    // In lists, one index can name unrelated elements.
    const length = (side: MarkedValue): number =>
      Array.isArray(side.value) ? side.value.length : -1;
    const counterpart =
      Array.isArray(marks) && (hasMark(other.marks) || length(own) !== length(other)) ? {} : other;
    const at = (side: MarkedValue, step: string): MarkedValue => ({
      value: child(side.value, step),
      marks: child(side.marks, step),
    });
    for (const [step, mark] of Object.entries(marks))
      if (mark) learnMarked(at(own, step), at(counterpart, step), secrets);
  }
}

function learnAll(value: Json | undefined, secrets: Secrets): void {
  if (typeof value === "string") {
    secrets.add(exactDigits(value) ?? value);
    const document = parseEmbedded(value);
    learnNamed(document, false, secrets);
    learnRandomFields(document, secrets);
    if (document && value.length <= SHORT_DOCUMENT) learnAsPrinted(value, secrets);
  } else if (isSecretSized(value)) {
    secrets.add(String(value));
  } else if (typeof value === "object" && value !== null) {
    for (const item of Object.values(value)) learnAll(item, secrets);
  }
}

/**
 * Another root may have printed a copy before the secret was known. The lines of a longer document
 * are not learnt, as they would hide the same lines in every policy.
 */
function learnAsPrinted(document: string, secrets: Secrets): void {
  const printed = print(document, { secrets: NO_SECRETS });
  if (!printed.includes("\n") && /["\d]/.test(printed)) secrets.add(printed);
}

/** A secret manager's usual value is a flat object, whose fields are used one by one. */
function learnRandomFields(document: Json | undefined, secrets: Secrets): void {
  if (!isObject(document)) return;
  for (const [key, field] of Object.entries(document)) {
    if (typeof field === "string" && nameKind(key) !== "descriptive" && LOOKS_RANDOM.test(field))
      secrets.add(field);
  }
}

function learnNamed(value: Json | undefined, named: boolean, secrets: Secrets): void {
  if (typeof value === "string") {
    if (named && couldBeSecret(value)) learnAll(value, secrets);
    else if (value.length > 8) learnText(value, secrets);
  } else if (typeof value === "number") {
    if (named) learnAll(value, secrets);
  } else if (Array.isArray(value)) {
    for (const item of value) learnNamed(item, named, secrets);
  } else if (isObject(value)) {
    for (const key in value)
      if (value[key]) learnNamed(value[key], isSecretEntry(value, key, named), secrets);
  }
}

function learnText(text: string, secrets: Secrets): void {
  secrets.addFoundIn(text);
  if (opensDocument(text) && MAY_NAME_A_SECRET.test(text))
    learnNamed(parseEmbedded(text), false, secrets);
}

/** What the diff would lay open by decoding: a Kubernetes Secret's data, and the secrets of a document. */
function learnEncoded(value: Json | undefined, secrets: Secrets): void {
  if (typeof value === "string") {
    const decoded = decodeText(value)?.text;
    if (decoded === undefined && !opensDocument(value)) return;
    const document = parseEmbedded(decoded ?? (value.includes('"Secret"') ? value : ""));
    if (decoded) learnNamed(document, false, secrets);
    if (child(document, "kind") === "Secret") learnEncoded(document, secrets);
  } else if (Array.isArray(value)) {
    for (const item of value) learnEncoded(item, secrets);
  } else if (isObject(value)) {
    if (value.kind === "Secret")
      for (const key of ["data", "stringData"]) learnAll(child(value, key), secrets);
    else for (const key in value) learnEncoded(value[key], secrets);
  }
}

function learnModuleVariables({ module, call }: PlanModule, secrets: Secrets): void {
  for (const [name, expression] of Object.entries(call?.expressions ?? {})) {
    const sensitive = module?.variables?.[name]?.sensitive;
    learnVariable(name, child(expression, "constant_value"), sensitive, secrets);
  }
  for (const [name, variable] of Object.entries(module?.variables ?? {})) {
    learnVariable(name, variable?.default, variable?.sensitive, secrets);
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
