import { diffValues } from "../report/stored/changes/diff.ts";
import { print } from "../report/stored/changes/print.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { asList, type Entries, Hidden, UNKNOWN, type Value } from "../terraform/plan/value.ts";
import { isLeftEmpty, staysEmpty, withoutEmpties } from "./empty.ts";
import { diffLists } from "./lists/diff.ts";
import {
  type Difference,
  differenceAt,
  type Place,
  placeInside,
  unshown,
  type Walk,
} from "./place.ts";
import { dialectOfEntry, isComputed, isDefault, isManifest } from "./providers.ts";
import { diffStrings } from "./texts/diff.ts";
import { decodeScript } from "./texts/encoded.ts";
import { hardToSee } from "./texts/lines.ts";

const DENIAL = 'Effect = "Deny"';

/** Walks two values side by side, and finds every difference with whether it says anything. */
export class ValueWalk implements Walk {
  readonly secrets: Secrets;
  readonly type: string;
  readonly #resource: Entries;

  constructor(secrets: Secrets, type = "", resource: Value = null) {
    this.secrets = secrets;
    this.type = type;
    this.#resource = resource instanceof Map ? resource : new Map();
  }

  compare(before: Value | undefined, after: Value | undefined, at: Place): Difference[] {
    if (before === after) return [];
    if (before === undefined) return this.whole("add", after ?? null, at);
    if (after === undefined) return this.whole("remove", before, at);
    if (before instanceof Hidden || after instanceof Hidden)
      return diffValues(before, after, [], this.secrets).map(({ path: _path, ...what }) =>
        differenceAt(at, what),
      );
    if (before instanceof Map && after instanceof Map) return this.#entries(before, after, at);
    if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, at, this);
    if (typeof before === "string" && typeof after === "string")
      return diffStrings(before, after, at, this);
    // In a policy, "x" is short for ["x"].
    if (at.dialect === "policy" && before && after && [before, after].some(Array.isArray)) {
      const found = diffLists(asList(before), asList(after), at, this);
      return found.length > 0 ? found : [unshown(at.path, "layout")];
    }
    // And true is "true".
    const isQuoted = (text: Value, plain: Value): boolean =>
      (typeof plain === "boolean" || typeof plain === "number") && text === String(plain);
    if (at.dialect === "policy" && (isQuoted(before, after) || isQuoted(after, before)))
      return [unshown(at.path, "layout")];
    return this.update(before, after, at);
  }

  whole(kind: "add" | "remove", value: Value, at: Place): Difference[] {
    const { text, note, empties } = this.#print(value, at);
    const what = kind === "add" ? { kind, after: text } : { kind, before: text };
    return [differenceAt(at, { ...what, ...(note && { note }) }), ...empties];
  }

  update(before: Value, after: Value, at: Place): Difference[] {
    const [old, now] = [this.#print(before, at), this.#print(after, at)];
    const areTexts = typeof before === "string" && typeof after === "string";
    const note =
      decodedNote(old.note, now.note) ?? (areTexts ? hardToSee(old.text, now.text) : undefined);
    return [
      differenceAt(at, {
        kind: "update",
        before: old.text,
        after: now.text,
        ...(note && { note }),
      }),
      ...(after === UNKNOWN ? [] : old.empties),
      ...now.empties,
    ];
  }

  #print(value: Value, at: Place): { text: string; note?: string; empties: Difference[] } {
    const { secrets } = this;
    const empties: Difference[] = [];
    const decoded = typeof value === "string" && decodeScript(value, at.path);
    if (decoded)
      return {
        text: print(decoded.text, { secrets }),
        note: `decoded from ${decoded.from}`,
        empties,
      };
    const kept = withoutEmpties(value, at, ({ path }, why) => {
      const scrubbed = path.map((step) => (typeof step === "string" ? secrets.scrub(step) : step));
      empties.push(unshown(scrubbed, why));
    });
    return { text: print(kept, { secrets, omitNulls: isManifest(at) }), empties };
  }

  #entries(before: Entries, after: Entries, outer: Place): Difference[] {
    const at = withDenial(before, after, outer);
    const keys: string[] = [];
    for (const [key, value] of after) if (!isPlainlySame(before.get(key), value)) keys.push(key);
    for (const key of before.keys()) if (!after.has(key)) keys.push(key);
    return keys.sort().flatMap((key) => {
      const old = before.get(key);
      const now = after.get(key);
      const step = at.path.length > 0 ? this.secrets.scrub(key) : key;
      const dialect = dialectOfEntry(key, now ?? old, at);
      const found = this.compare(old, now, placeInside(at, step, dialect));
      const first = found[0];
      const noise = first && this.#noiseAt(key, before, after, placeInside(at, step));
      return first && noise ? [{ attribute: first.attribute, noise }] : found;
    });
  }

  #noiseAt(key: string, before: Entries, after: Entries, entry: Place): Difference["noise"] {
    const old = before.get(key);
    const now = after.get(key);
    if (staysEmpty(old, now, entry)) return "empty";
    if (old === undefined || now === undefined)
      return isDefault(key, old === undefined ? after : before, this.#resource, entry)
        ? "default"
        : undefined;
    const isInner = entry.path.length > 1 && entry.dialect === "schema";
    return now === UNKNOWN && isInner && (isComputed(key, after) || isLeftEmpty(old, entry))
      ? "unknown"
      : undefined;
  }
}

function decodedNote(old: string | undefined, now: string | undefined): string | undefined {
  return old ? `old value ${old}` : now && `new value ${now}`;
}

/** In a statement that denies, a line that goes grants something. */
function withDenial(before: Entries, after: Entries, at: Place): Place {
  const denies =
    at.dialect === "policy" && [before, after].every((one) => one.get("Effect") === "Deny");
  if (!denies || at.within?.includes(DENIAL)) return at;
  return { ...at, within: at.within ? `${at.within}, ${DENIAL}` : DENIAL };
}

/** Most attributes stay, and many of those are empty lists. */
function isPlainlySame(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && a.length + b.length === 0);
}
