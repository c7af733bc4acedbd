import fc from "fast-check";
import { planOf } from "../support/plans.ts";

export const hostile = fc
  .array(
    fc.constantFrom(
      ..."``` ` ~~~ | \\ \" ' * a é 😀 </details> <!-- --> --- &#64;x @someone EOT".split(" "),
      ..."::error::x ##[error]x [a](http://b.example/) http://b.example/ __proto__ [] {}".split(
        " ",
      ),
      "\n",
      "\r",
      "\u001b[31m",
      "\u202e",
      "\u2028",
      " ",
      "# ",
      " #1",
      "> ",
      "- ",
      " -> ",
      "<img src=x>",
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join(""));

export const UNKNOWN = Symbol("unknown");

class Marked {
  constructor(readonly value) {}
}

/** Every secret holds one of these, which no escaping alters. */
export const CORES = ["Zq7xKv01wp", "Hm3tRb82cy", "Wd9sLp43ng", "Jf5kVz64qa", "Xc1uTe95hr"];
const SECRETS = [
  CORES[0],
  `p@ "${CORES[1]}" <&>\\`,
  `first line\n  ${CORES[2]} and more\nlast line\n`,
  JSON.stringify({ host: "db", code: CORES[3] }),
  `é😀\${x}\t${CORES[4]}\u202e`,
];
const secret = fc.constantFrom(...SECRETS);

/** A secret as it turns up where the engine has lost its mark. */
const copy = fc
  .tuple(
    secret,
    fc.constantFrom(
      (text) => text,
      (text) => `run --with ${text} now`,
      (text) => `#!/bin/sh\necho ${text}\nexit 0\n`,
      (text) => JSON.stringify({ env: [text] }),
      (text) => `https://x.example/?q=${encodeURIComponent(text)}`,
      (text) => Buffer.from(`a${text}b`).toString("base64"),
    ),
  )
  .map(([text, wrap]) => wrap(text));

// Few words, so that lists and texts repeat themselves, and resources resemble each other.
const word = fc.constantFrom("", "a", "b", "web", "0.0.0.0/0");
const long = word.map((middle) => `${"long ".repeat(30)}${middle}${" tail".repeat(30)}`);
const string = fc.oneof(word, word, hostile, hostile, copy, long);
const scalar = fc.oneof(string, string, fc.constantFrom(null, true, false, 0, 22, -1.5, 1e21));
const key = fc.oneof(fc.constantFrom("name", "size", "x"), hostile, copy);

/** A pair is a value before and after. `undefined` is a side that it is missing from. */
const pairOf = (value) =>
  fc.oneof(
    value.map((same) => [same, same]),
    fc.tuple(value, value),
  );
const orMissing = (pair) =>
  fc
    .tuple(pair, fc.constantFrom(-1, -1, -1, 0, 1))
    .map(([sides, missing]) => (missing < 0 ? sides : sides.with(missing, undefined)));
const listOf = (pair, maxLength = 5) =>
  fc
    .array(orMissing(pair), { maxLength, size: "max" })
    .map((items) => [0, 1].map((i) => items.map((item) => item[i]).filter(isPresent)));
const objectOf = (name, pair) =>
  fc
    .uniqueArray(fc.tuple(name, orMissing(pair)), { selector: ([one]) => one, maxLength: 4 })
    .map((entries) =>
      [0, 1].map((i) =>
        Object.fromEntries(
          entries.map(([one, sides]) => [one, sides[i]]).filter(([, side]) => isPresent(side)),
        ),
      ),
    );
const isPresent = (value) => value !== undefined;

const text = fc
  .tuple(
    listOf(fc.oneof(pairOf(string), ...Array(4).fill(word.map((same) => [same, same]))), 16),
    pairOf(fc.constantFrom("", "\n")),
  )
  .map(([sides, endings]) => sides.map((lines, i) => lines.join("\n") + endings[i]));

const json = fc
  .tuple(
    objectOf(key, fc.oneof(pairOf(scalar), listOf(objectOf(key, pairOf(scalar)), 3))),
    pairOf(fc.constantFrom(0, 2)),
  )
  .map(([sides, indents]) => sides.map((side, i) => JSON.stringify(side, null, indents[i])));

const marked = fc
  .tuple(
    pairOf(secret),
    fc.constantFrom(
      (one) => one,
      (one) => [one],
      (one) => ({ x: one }),
    ),
    fc.constantFrom([0, 1], [0, 1], [0], [1]),
  )
  .map(([sides, wrap, on]) =>
    sides.map((side, i) => (on.includes(i) ? new Marked(wrap(side)) : wrap(side))),
  );

const leaf = fc.oneof(pairOf(scalar), pairOf(scalar), text, json, marked);
const around = (inner) =>
  fc.oneof(
    { weight: 4, arbitrary: leaf },
    { weight: 2, arbitrary: listOf(inner) },
    { weight: 2, arbitrary: objectOf(key, inner) },
    { weight: 1, arbitrary: inner.map(([before]) => [before, UNKNOWN]) },
    {
      weight: 1,
      arbitrary: fc.tuple(inner, inner).map(([[before], [, after]]) => [before, after]),
    },
  );
const value = around(around(leaf));

const attributes = fc.oneof(
  { weight: 5, arbitrary: objectOf(fc.constantFrom("name", "input", "rule", "tags"), value) },
  // Five of these are shown as one sweep.
  { weight: 1, arbitrary: fc.constant([{ tags: { team: "a" } }, { tags: { team: "b" } }]) },
);

/** By the kind that a report gives them. */
const ACTIONS = [
  ["create", ["create"]],
  ["update", ["update"]],
  ["update", ["update"]],
  ["update", ["update"]],
  ["delete", ["delete"]],
  ["replace", ["delete", "create"]],
  ["replace", ["create", "delete"]],
  ["read", ["read"]],
  ["forget", ["forget"]],
  ["move", ["no-op"]],
  ["import", ["no-op"]],
  ["none", ["no-op"]],
] as const;

const instanceKey = fc.oneof(hostile, hostile, copy).map((one) => `[${JSON.stringify(one)}]`);
const block = fc.record({
  action: fc.constantFrom(...ACTIONS),
  // The built-in rules have something to say about the second.
  type: fc.constantFrom("thing", "aws_db_instance"),
  module: fc.oneof(
    fc.constantFrom("", "", "module.app.", "module.app[0].module.db."),
    instanceKey.map((one) => `module.each${one}.`),
  ),
  keys: fc.oneof(
    fc.constant([""]),
    fc.integer({ min: 1, max: 7 }).map((length) => Array.from({ length }, (_, i) => `[${i}]`)),
    fc.uniqueArray(instanceKey, { minLength: 1, maxLength: 3 }),
  ),
  usual: attributes,
  odd: fc.option(attributes, { freq: 2 }),
  importId: string,
  drifted: fc.boolean(),
});

/** What a root is to do. `toPlan` writes it as the engines do. */
export const root = fc
  .record({
    blocks: fc.array(block, { maxLength: 6, size: "max" }),
    outputs: fc.array(value, { maxLength: 2 }),
  })
  .map(({ blocks, outputs }) => ({ resources: blocks.flatMap(instancesOf), outputs }));

/** Some roots do the same as the first, so that they are shown as one. */
export const roots = fc
  .array(fc.option(root, { freq: 4 }), { maxLength: 3 })
  .chain((more) => root.map((first) => [first, ...more.map((one) => one ?? first)]));

function instancesOf({ action: [kind, actions], type, module, keys, usual, odd, ...more }, n) {
  return keys.map((suffix, i) => {
    const [before, after] = (i === 1 && odd) || usual;
    const name = `r${n}`;
    return {
      ...more,
      kind,
      actions,
      type,
      name,
      address: `${module}${kind === "read" ? "data." : ""}${type}.${name}${suffix}`,
      before: kind === "create" || kind === "read" ? null : before,
      after:
        kind === "delete" || kind === "forget" ? null : actions[0] === "no-op" ? before : after,
    };
  });
}

function mapInside(item, change) {
  if (Array.isArray(item)) return item.map(change);
  return Object.fromEntries(Object.entries(item).map(([name, one]) => [name, change(one)]));
}

const isNested = (item) => typeof item === "object" && item !== null;

export function unmarked(item) {
  if (item instanceof Marked) return item.value;
  return isNested(item) ? mapInside(item, unmarked) : item;
}

function known(item) {
  if (!isNested(item)) return item === UNKNOWN ? null : item;
  if (Array.isArray(item)) return item.map(known);
  return mapInside(
    Object.fromEntries(Object.entries(item).filter(([, one]) => one !== UNKNOWN)),
    known,
  );
}

function marksOf(item, isMark) {
  return isMark(item) || (isNested(item) && mapInside(item, (one) => marksOf(one, isMark)));
}

function changeOf(actions, before, after) {
  return {
    actions,
    before: known(unmarked(before)),
    after: known(unmarked(after)),
    after_unknown: marksOf(unmarked(after), (one) => one === UNKNOWN),
    before_sensitive: marksOf(before, (one) => one instanceof Marked),
    after_sensitive: marksOf(after, (one) => one instanceof Marked),
  };
}

export function toPlan({ resources, outputs }) {
  const headOf = ({ address, type, name, kind }) => ({
    address,
    type,
    name,
    mode: kind === "read" ? "data" : "managed",
  });
  const changes = resources.map((one) => ({
    ...headOf(one),
    ...(one.kind === "move" && { previous_address: one.address.replace(/\.r(?=\d)/, ".old") }),
    change: {
      ...changeOf(one.actions, one.before, one.after),
      ...(one.kind === "import" && { importing: { id: one.importId } }),
      ...(one.kind === "replace" && { replace_paths: [["name"], ["rule", 0]] }),
    },
  }));
  return planOf(changes, {
    resource_drift: resources
      .filter(({ kind, drifted }) => kind === "update" && drifted)
      .map((one) => ({ ...headOf(one), change: changeOf(["update"], one.after, one.before) })),
    output_changes: Object.fromEntries(
      outputs.map(([before, after], i) => [`out${i}`, changeOf(["update"], before, after)]),
    ),
  });
}

/** The cores of the secrets that have a mark somewhere. The others are ordinary text. */
export function markedCores(item): string[] {
  if (item instanceof Marked)
    return CORES.filter((core) => JSON.stringify(item.value).includes(core));
  return isNested(item) ? [...new Set(Object.values(item).flatMap(markedCores))] : [];
}
