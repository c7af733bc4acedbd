import { groupsOf } from "../group.ts";
import { withoutKeys } from "../report/address.ts";
import type { ChangeKind, RootReport } from "../report/report.ts";

// Comparing every group with every other would be quadratic in the number of roots.
const YARDSTICKS = 10;

export interface Deed {
  kind: ChangeKind;
  /** Without instance keys. */
  address: string;
}

/** Roots that do much the same as their peers, but not quite. */
export interface OddRoots {
  roots: string[];
  peers: string[];
  also: Deed[];
  lacks: Deed[];
}

interface Group {
  roots: string[];
  deeds: Map<string, Deed>;
}

export function oddRoots(roots: RootReport[]): OddRoots[] {
  const changed = roots.filter(({ status }) => status === "changed");
  if (changed.length < 2) return [];
  const groups = groupsOf(
    changed.map((root) => ({ name: root.name, deeds: deedsOf(root) })),
    ({ deeds }) => [...deeds.keys()].sort().join(),
  )
    .map((same): Group => ({ roots: same.map(({ name }) => name), deeds: same[0].deeds }))
    .sort((a, b) => b.roots.length - a.roots.length || a.deeds.size - b.deeds.size);

  return groups.flatMap((group, i) => {
    for (const usual of groups.slice(0, Math.min(i, YARDSTICKS))) {
      const [also, lacks] = [missingFrom(usual, group), missingFrom(group, usual)];
      const shared = usual.deeds.size - lacks.length;
      // Of two roots that each go their own way, neither is the odd one.
      const hasMajority = usual.roots.length > group.roots.length;
      if (shared > 0 && lacks.length <= (hasMajority ? shared : 0))
        return [{ roots: group.roots, peers: usual.roots, also, lacks }];
    }
    return [];
  });
}

function deedsOf({ changes }: RootReport): Map<string, Deed> {
  const deeds = changes
    .filter(({ kind }) => kind !== "read")
    .map(({ kind, address }) => ({ kind, address: withoutKeys(address) }));
  return new Map(deeds.map((deed) => [`${deed.kind} ${deed.address}`, deed]));
}

function missingFrom(group: Group, other: Group): Deed[] {
  return [...other.deeds].filter(([key]) => !group.deeds.has(key)).map(([, deed]) => deed);
}
