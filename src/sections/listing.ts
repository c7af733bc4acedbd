import { groupBy, groupsOf } from "../group.ts";
import { andMore, formatCount, listOf, plural } from "../phrases.ts";
import type { Diff, DiffEntry, DiffLine } from "../render/section.ts";
import { isIncomplete } from "../report/build.ts";
import type { ChangeKind, RootReport, ShownAttribute } from "../report/report.ts";
import { withoutKeys } from "../terraform/address.ts";
import { printPath } from "../terraform/hcl/print.ts";
import { CATEGORIES, OUTPUT_SYMBOLS, symbolOf } from "./categories.ts";
import { titleOf } from "./change-title.ts";
import { attributeLines, leftOutLines, outputLines, shownLines } from "./diff-lines.ts";
import { type Fold, foldChanges } from "./folding/fold.ts";
import { type Sweep, splitSweeps } from "./folding/sweep.ts";
import { asShown } from "./shown.ts";

const LINE_WIDTH = 100;
const SWEEP_WIDTH = 300;
const NAMED_ROOTS = 20;

export interface ListedChange extends DiffEntry {
  kind: ChangeKind;
  roots: string[];
}

/** What the roots do, each thing said once, with a cause before what follows from it. */
export function listChanges(roots: RootReport[]): { listed: ListedChange[]; folds: Fold[] } {
  const { sweeps, rest } = splitSweeps(
    roots.map((root) => ({ ...root, changes: root.changes.map(asShown) })),
  );
  const folds = foldChanges(rest);
  const families = groupBy(folds, ({ change }) =>
    withoutKeys(change.follows?.cause ?? change.address),
  );
  const listed: ListedChange[] = [];
  for (const family of families.values()) {
    for (const fold of family) if (!fold.change.follows) listed.push(listFold(fold));
    for (const fold of family) if (fold.change.follows) listed.push(listFold(fold));
  }
  return { listed: listed.concat(sweeps.map(listSweep)), folds };
}

/** A diff for each category, and one for the outputs. */
export function changeDiffs(
  roots: RootReport[],
  listed: ListedChange[],
  nameRoots: boolean,
): Diff[] {
  const failed = new Set(roots.filter(isIncomplete).map(({ name }) => name));
  const groupOf = (names: string[]): string | undefined => {
    if (!nameRoots) return undefined;
    return failed.has(names.join())
      ? `${names.join()} (failed, so perhaps incomplete)`
      : listOf(names, String, NAMED_ROOTS);
  };
  const order = new Map(roots.map(({ name }, i) => [name, i]));
  const byRoots = (items: ListedChange[]): DiffEntry[] =>
    groupsOf(items, (item) => item.roots.join("\n"))
      .sort(([a], [b]) => (order.get(a.roots[0] ?? "") ?? 0) - (order.get(b.roots[0] ?? "") ?? 0))
      .flatMap((same) => {
        const group = groupOf(same[0].roots);
        return group === undefined ? same : same.map((item) => ({ group, ...item }));
      });

  const resources = CATEGORIES.map(({ kind, ...category }): Diff => {
    const entries = byRoots(listed.filter((item) => item.kind === kind));
    return { kind: "diff", ...category, entries };
  });
  const outputs = roots.flatMap((root) =>
    root.outputs.map(
      (output): DiffEntry => ({
        group: groupOf([root.name]),
        symbol: OUTPUT_SYMBOLS[output.kind],
        title: () => output.name,
        lines: () => outputLines(output),
        linesAreWhole: true,
      }),
    ),
  );
  return [...resources, { kind: "diff", title: "Outputs", rank: "create", entries: outputs }];
}

function listFold(fold: Fold): ListedChange {
  const { change, roots, keys, count } = fold;
  return {
    kind: change.kind,
    symbol: symbolOf(change),
    roots,
    count,
    title: () => titleOf(change, notesOn(fold)),
    keys: (room) => keyLines(keys, room),
    lines: () => shownLines(change),
  };
}

function notesOn({ keys, roots, odd }: Fold): string[] {
  const inRoots = roots.length > 1 ? `in each of ${plural(roots.length, "root")}` : "";
  const times = [keys.length > 0 && plural(keys.length, "instance"), inRoots].filter(Boolean);
  const peers =
    odd &&
    (odd.among === "roots"
      ? listOf(odd.usual.roots, String, 3)
      : `the other ${formatCount(odd.usual.keys.length)}`);
  return [
    ...(times.length > 0 ? [times.join(" ")] : []),
    ...(odd ? [`differs from ${peers} in ${listOf(odd.attributes, String, 3)}`] : []),
  ];
}

function keyLines(keys: string[], room: number): DiffLine[] {
  const lines: string[] = [];
  let [used, named] = [0, 0];
  for (const [text, count] of runsOf(keys)) {
    used += text.length + 2;
    if (used > room) break;
    named += count;
    const last = lines.at(-1);
    if (last && last.length + text.length < LINE_WIDTH)
      lines[lines.length - 1] = `${last}, ${text}`;
    else lines.push(text);
  }
  if (named < keys.length) lines.push(`… ${andMore(keys.length - named)}`);
  return lines.map((text) => ({ mark: "#", text }));
}

/** Indexes that follow each other, as "[0] to [199]", each with how many keys it covers. */
function runsOf(keys: string[]): [text: string, count: number][] {
  const indexOf = (key: string | undefined): number => Number(/^\[(\d+)\]$/.exec(key ?? "")?.[1]);
  const runs: [string, number][] = [];
  for (let start = 0, end = 0; start < keys.length; start = ++end) {
    while (indexOf(keys[end + 1]) === indexOf(keys[end]) + 1) end++;
    runs.push([end > start ? `${keys[start]} to ${keys[end]}` : `${keys[start]}`, end - start + 1]);
  }
  return runs;
}

function listSweep({ effects, roots, changes }: Sweep): ListedChange {
  const named = effects.map((effect) =>
    effect.path.length > 0 ? effect : { ...effect, path: ["all"] },
  );
  const what = `${plural(changes.length, "resource")}, only tags or labels`;
  const line = listOf(named, tagText, named.length);
  const leftOut = groupsOf(
    changes.flatMap((change) => change.leftOut),
    ({ why }) => why,
  ).map((same) => ({
    ...same[0],
    count: same.reduce((sum, { count }) => sum + count, 0),
  }));
  // The changes are shown nowhere else, so what one line cannot hold goes below it.
  const isShort = line.length <= SWEEP_WIDTH;
  return {
    kind: "update",
    symbol: "~",
    roots,
    count: changes.length,
    title: () => (isShort ? `${what}: ${line}` : what),
    lines: () => [...(isShort ? [] : attributeLines(named)), ...leftOutLines(leftOut)],
  };
}

function tagText(effect: ShownAttribute): string {
  const name = printPath(effect.path);
  const short = (value: string): string => value.replace(/\n */g, " ");
  if (effect.kind === "remove") return `${name} removed`;
  if (effect.kind === "add") return `${name} = ${short(effect.after)}`;
  return effect.kind === "update"
    ? `${name} = ${short(effect.before)} -> ${short(effect.after)}`
    : `${name} changes`;
}
