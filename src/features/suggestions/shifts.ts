import { type Group, groupBy } from "../../group.ts";
import {
  type AddressStep,
  addressOf,
  blockOf,
  wholeOf,
  withoutKeys,
} from "../../terraform/address.ts";
import type { PlannedObject } from "./objects.ts";
import type { PlanConfig } from "./plan-config.ts";

/** One resource across the indexes of a `count`, its own or a module's. */
export interface Series {
  /** Up to the block that has the `count`. */
  list: AddressStep[];
  isModule: boolean;
  byIndex: Map<number, PlannedObject>;
  first: PlannedObject;
}

export interface Shift {
  /** The series whose values show the shift, then those that go by the same list. */
  series: Group<Series>;
  /** For each new index, the old one of the object that has its values. */
  origins: Map<number, number>;
  /** Whether each object would be left alone after a move to its new index. */
  movable: boolean;
}

export function indexShifts(objects: PlannedObject[], config: PlanConfig): Shift[] {
  const scopeOf = ({ list, isModule }: Series): string =>
    isModule ? wholeOf(list) : `${addressOf(list.slice(0, -1))}.`;
  const shifts: Shift[] = [];
  const explained = new Set<PlannedObject>();
  const outermostFirst = seriesOf(objects).sort((a, b) => a.list.length - b.list.length);
  for (const scope of groupBy(outermostFirst, scopeOf).values()) {
    const open = scope.filter(({ first }) => !explained.has(first));
    const evident = open.flatMap((series) => {
      const origins = originsOf(series, config);
      return origins ? [{ series, origins }] : [];
    });
    const taken = new Set(evident.map(({ series }) => series));
    const rest = open.filter((series) => !taken.has(series));
    const orders = groupBy(evident, ({ origins }) => [...origins].join());
    const restByCount = groupBy(rest, (series) => countOf(series, config));
    for (const [{ series: lead, origins }, ...same] of orders.values()) {
      const shown = [lead, ...same.map(({ series }) => series)];
      const counts = new Set([countOf(lead, config), ...shown.map((one) => one.list.at(-1)?.name)]);
      const near = lead.isModule
        ? rest
        : [...counts].flatMap((count) => (count && restByCount.get(count)) || []);
      const blocks = new Set([...shown, ...near].map(({ first }) => first.block));
      const followers = near.filter(
        (one) => !taken.has(one) && follows(one, origins, blocks, config),
      );
      const series: Group<Series> = [lead, ...shown.slice(1), ...followers];
      for (const one of series) {
        taken.add(one);
        for (const object of one.byIndex.values()) explained.add(object);
      }
      shifts.push({ series, origins, movable: !lead.isModule || series.length === scope.length });
      if (lead.isModule) break;
    }
  }
  return shifts;
}

function countOf({ list }: Series, config: PlanConfig): string {
  return config.countedBy(blockOf(list)).join();
}

function seriesOf(objects: PlannedObject[]): Series[] {
  const all = new Map<string, Series>();
  const counted = objects.filter(({ address }) => /\[\d/.test(address));
  // Most counts are 0 or 1, and a series has a higher index too.
  const long = new Set(
    counted.filter(({ address }) => /\[(?!0\])\d/.test(address)).map(({ block }) => block),
  );
  for (const object of counted.filter(({ address }) => long.has(withoutKeys(address)))) {
    const { steps } = object;
    for (const [i, { key }] of steps.entries()) {
      if (!/^\[\d/.test(key)) continue;
      const list = steps.slice(0, i + 1);
      const id = `${wholeOf(list)} ${addressOf(steps.slice(i + 1))}`;
      const isModule = i < steps.length - 1;
      const series = all.get(id) ?? { list, isModule, byIndex: new Map(), first: object };
      all.set(id, series);
      series.byIndex.set(Number(key.slice(1, -1)), object);
    }
  }
  return [...all.values()].filter(({ byIndex }) => byIndex.size > 1);
}

/** Undefined unless the planned values are the stored ones at other indexes, each exactly once. */
function originsOf(
  { byIndex, first }: Series,
  config: PlanConfig,
): Map<number, number> | undefined {
  const all = [...byIndex].sort(([a], [b]) => a - b);
  const rewritten = [...byIndex.values()].filter(
    (one) => one.action === "update" || one.isReplaced,
  );
  const like = rewritten.find((one) => one.isReplaced) ?? rewritten[0];
  if (!like || all.some(([, one]) => one.movedFrom)) return undefined;
  // An update keeps the id and all else that the provider chose, which says nothing of the list.
  const compared = new Set([
    ...config.argumentsOf(first.block),
    ...rewritten.flatMap(({ changed }) => changed),
  ]);
  const [olds, news] = (["before", "after"] as const).map((side) =>
    groupBy(
      all.filter(([, one]) => one.exists(side)),
      ([, one]) => one.digest(side, like, (name) => compared.has(name)),
    ),
  );
  if (!olds || !news || [...olds.values(), ...news.values()].some(({ length }) => length > 1))
    return undefined;

  const origins = new Map<number, number>();
  for (const [digest, [[index]]] of news) {
    const origin = olds.get(digest)?.[0][0];
    if (origin !== undefined) origins.set(index, origin);
  }
  // With elements both gone and new, a value may have been edited to what a neighbour had.
  const isOneEdit = origins.size === Math.min(olds.size, news.size);
  return isOneEdit && [...origins].some(([to, from]) => to !== from) ? origins : undefined;
}

/** Whether a series fits the new order, but for what it takes from the blocks that shift. */
function follows(
  { byIndex, first }: Series,
  origins: Map<number, number>,
  shifting: Set<string>,
  config: PlanConfig,
): boolean {
  const own = new Set(
    config
      .argumentsOf(first.block)
      .filter((name) => !config.sourcesOf(first.block, name).some((block) => shifting.has(block))),
  );
  const counts = (name: string): boolean => own.has(name);
  return [...origins].every(([to, from]) => {
    const [old, planned] = [byIndex.get(from), byIndex.get(to)];
    return (
      old?.exists("before") &&
      planned?.exists("after") &&
      !old.movedFrom &&
      old.digest("before", planned, counts) === planned.digest("after", planned, counts)
    );
  });
}
