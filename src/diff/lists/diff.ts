import { listOf } from "../../phrases.ts";
import { print } from "../../report/stored/changes/print.ts";
import type { Value } from "../../terraform/plan/value.ts";
import { type Difference, differenceAt, type Place, placeInside, type Walk } from "../place.ts";
import { isOrdered, isUnordered } from "../providers.ts";
import { labeller } from "./names.ts";
import { movedElements } from "./order.ts";
import { type ElementPair, pairElements } from "./pair.ts";

const NAMED_MOVES = 6;

/** What goes comes first, then the new list in its order. */
export function diffLists(before: Value[], after: Value[], at: Place, walk: Walk): Difference[] {
  const inside = (index: number, label?: string): Place => {
    const place = placeInside(at, index);
    if (label) place.within = at.within ? `${at.within} › ${label}` : label;
    return place;
  };
  const isSet = isUnordered(walk.type, at);
  // Most blocks stand alone.
  if (before.length === 1 && after.length === 1 && !(isSet && at.dialect === "schema"))
    return walk.compare(before[0], after[0], inside(0));

  const { pairs, removed } = pairElements(before, after, !isSet);
  const labelOf = labeller(after, walk.secrets);
  const pairOf = new Map(pairs.map((pair) => [pair.to, pair]));
  const nameOf = (to: number): string | undefined => {
    const element = after[to] ?? null;
    return element instanceof Map
      ? labelOf(element)?.replace(/^(?:name|Name|key) = /, "")
      : print(element, { secrets: walk.secrets });
  };
  return [
    ...removed.flatMap((from) => walk.whole("remove", before[from] ?? null, inside(from))),
    ...after.flatMap((now, to) => {
      const pair = pairOf.get(to);
      if (!pair) return walk.whole("add", now, inside(to));
      // An equal element can still have gained or lost its mark.
      const old = before[pair.from] ?? null;
      return walk.compare(old, now, inside(to, pair.isEqual ? undefined : labelOf(now, old)));
    }),
    ...diffOrder(pairs, nameOf, at, isSet, walk.type),
  ];
}

function diffOrder(
  pairs: ElementPair[],
  nameOf: (to: number) => string | undefined,
  at: Place,
  isSet: boolean,
  type: string,
): Difference[] {
  const moved = movedElements(pairs);
  if (moved.length === 0) return [];
  // A set is sorted by its values, so there an element moves only when it is edited.
  const mayBeSet =
    !isOrdered(type, at) &&
    at.dialect === "schema" &&
    movedElements(pairs.filter(({ isEqual }) => isEqual)).length === 0;
  if (isSet && mayBeSet) return [];

  // One that keeps its index has moved only in that others have passed it.
  const shifted = moved.filter(({ from, to }) => from !== to);
  const moveOf = ({ from, to }: ElementPair): string => {
    const name = nameOf(to);
    const isShort = name !== undefined && name.length <= 100 && !name.includes("\n");
    return `${isShort ? `${name} ` : ""}[${from}] → [${to}]`;
  };
  const note = listOf(
    shifted.length > 0 ? shifted : pairs.filter(({ from, to }) => from !== to),
    moveOf,
    NAMED_MOVES,
  );
  const remark = { kind: "remark" as const, text: "the order changes", note };
  return [
    differenceAt(at, mayBeSet ? { ...remark, unsure: true } : remark, isSet ? "layout" : undefined),
  ];
}
