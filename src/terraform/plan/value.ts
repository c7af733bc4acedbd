import { couldBeSecret, isSecretEntry } from "../../secrets/names.ts";
import { quote } from "../hcl/print.ts";
import type { RawChange } from "./format.ts";
import { child, isObject, isSameJson, type Json, type JsonObject } from "./json.ts";

export const UNKNOWN: unique symbol = Symbol("unknown");

/** A sensitive value. It can be compared, and nothing can print it. */
export class Hidden {
  readonly #content: Value;
  /** False when only the other side's mark, or its name, hides it. */
  readonly marked: boolean;

  constructor(content: Value, marked: boolean) {
    this.#content = content;
    this.marked = marked;
  }

  get isNull(): boolean {
    return this.#content === null;
  }

  identity(): string {
    return identityOf(this.#content);
  }
}

/** One side of a change, with its marks worked in. */
export type Value = null | boolean | number | string | typeof UNKNOWN | Hidden | Value[] | Entries;
export type Entries = Map<string, Value>;

export interface Marks {
  own?: Json | undefined;
  /** The sensitive marks of the change's other side, which hide this side too. */
  other?: Json | undefined;
  unknown?: Json | undefined;
}

const NO_MARKS: Marks = {};

export function toValue(
  json: Json | undefined,
  marks: Marks = NO_MARKS,
  secretName = false,
): Value {
  if (marks.own === true || marks.other === true) {
    return new Hidden(toValue(json, { unknown: marks.unknown }), marks.own === true);
  }
  if (marks.unknown === true) return UNKNOWN;
  if (Array.isArray(json)) {
    // One index can name unrelated elements, so a list that has marks of its own goes by those.
    const ofList = hasMark(marks.own) ? { ...marks, other: undefined } : marks;
    return json.map((item, i) => toValue(item, marksAt(ofList, i), secretName));
  }
  if (isObject(json)) return toEntries(json, marks, secretName);
  if (secretName && typeof json === "string" && couldBeSecret(json)) return new Hidden(json, false);
  if (secretName && isSecretSized(json)) return new Hidden(json, false);
  return json ?? null;
}

export function hasMark(marks: Json | undefined): boolean {
  if (typeof marks !== "object" || marks === null) return marks === true;
  if (Array.isArray(marks)) return marks.some(hasMark);
  for (const key in marks) if (hasMark(marks[key])) return true;
  return false;
}

/** The engines write the whole shape of a value even where nothing in it is marked. */
export function marksIfAny(marks: Json | undefined): Json | undefined {
  return hasMark(marks) ? marks : undefined;
}

/** Smaller numbers are ports, sizes and counts, which occur everywhere. */
export function isSecretSized(json: Json | undefined): json is number {
  return typeof json === "number" && Math.abs(json) >= 100_000;
}

/** The other side of a change, which is converted already. */
interface Twin {
  json: JsonObject;
  entries: Entries;
}

function toEntries(json: JsonObject, marks: Marks, secretName: boolean, twin?: Twin): Entries {
  const entries: Entries = new Map();
  for (const key in json) {
    const item = json[key];
    const isNamed =
      item !== null && typeof item !== "boolean" && isSecretEntry(json, key, secretName);
    const inner = marksAt(marks, key);
    const same =
      twin && typeof item === "object" && !marksAnything(inner) && sameIn(twin, key, item);
    const isShared = same && isNamed === isSecretEntry(twin.json, key, secretName);
    entries.set(key, isShared ? same : toValue(item, inner, isNamed));
  }
  // An unknown attribute is absent from the value and present only in its marks.
  if (isObject(marks.unknown)) {
    for (const key in marks.unknown) {
      if (marks.unknown[key] === true && !entries.has(key))
        entries.set(key, toValue(null, marksAt(marks, key)));
    }
  }
  return entries;
}

function marksAnything({ own, other, unknown }: Marks): boolean {
  return hasMark(own) || hasMark(other) || hasMark(unknown);
}

function sameIn({ json, entries }: Twin, key: string, item: Json): Value | undefined {
  return isSameJson(item, child(json, key)) ? entries.get(key) : undefined;
}

function marksAt(marks: Marks, step: string | number): Marks {
  if (marks === NO_MARKS) return marks;
  return marksOf(child(marks.own, step), child(marks.other, step), child(marks.unknown, step));
}

function marksOf(own: Json | undefined, other: Json | undefined, unknown?: Json): Marks {
  return own || other || unknown ? { own, other, unknown } : NO_MARKS;
}

/** Equal for equal values, whatever their marks. It holds secrets: compare it and drop it. */
export function identityOf(value: Value): string {
  if (value === UNKNOWN) return "?";
  if (value instanceof Hidden) return value.identity();
  if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`;
  if (value instanceof Map) {
    const entries = [...value.keys()]
      .sort()
      .map((key) => `${quote(key)}:${identityOf(value.get(key) ?? null)}`);
    return `{${entries.join()}}`;
  }
  return typeof value === "string" ? quote(value) : JSON.stringify(value);
}

/** Whether two identities are equal, known at the first difference. */
export function isEqual(a: Value, b: Value): boolean {
  if (a instanceof Hidden || b instanceof Hidden) return identityOf(a) === identityOf(b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => isEqual(item, b[i] ?? null));
  if (!(a instanceof Map && b instanceof Map)) return a === b;
  for (const [key, item] of a) if (!b.has(key) || !isEqual(item, b.get(key) ?? null)) return false;
  return a.size === b.size;
}

export function asList(value: Value): Value[] {
  return Array.isArray(value) ? value : [value];
}

export function isNull(value: Value): boolean {
  return value === null || (value instanceof Hidden && value.isNull);
}

export interface ChangeSides {
  before: Value;
  after: Value;
}

/** An attribute that stays is one object on both sides, so that no comparison has to walk it. */
export function sidesOf(change: RawChange, secretName = false): ChangeSides {
  const [was, is] = [marksIfAny(change.before_sensitive), marksIfAny(change.after_sensitive)];
  const [old, now] = [change.before, change.after];
  const before = toValue(old, marksOf(was, is), secretName);
  const marks = marksOf(is, was, marksIfAny(change.after_unknown));
  const after =
    isObject(old) && isObject(now) && before instanceof Map && marks.unknown !== true
      ? toEntries(now, marks, secretName, { json: old, entries: before })
      : toValue(now, marks, secretName);
  return { before, after };
}
