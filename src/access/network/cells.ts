// Cuts the line of addresses into parts that every rule treats alike.
import { getOrCompute } from "../../group.ts";
import type { Rule } from "./firewall.ts";
import { type AddressBlock, IPV4, IPV6, NAMES, PRIVATE_IPV4, PUBLIC_IPV6 } from "./sources.ts";

/** The addresses of a block that no smaller one has. */
export interface Cell extends AddressBlock {
  /** The rules of each side that name this very block. */
  own: Rule[];
  other: Rule[];
  /** How many addresses those are. */
  left: bigint;
  /** Undefined where it is as the block around it, which is private if there is none. */
  isPublic: boolean | undefined;
}

/** In order, each before those that it holds. */
export function cellsOf(own: Rule[], other: Rule[]): Cell[] {
  const isPrivate = ({ source }: Rule): boolean => source.isPrivate;
  const cells = own.every(isPrivate) && other.every(isPrivate) ? [] : zoneCells();
  let names: Map<string, AddressBlock[]> | undefined;
  const blocksOf = ({ source: { blocks, label } }: Rule): AddressBlock[] => {
    if (blocks.length > 0) return blocks;
    const { size } = (names ??= new Map());
    return getOrCompute(names, label, () => [{ first: NAMES.first + BigInt(size), size: 1n }]);
  };
  for (const rule of own) for (const block of blocksOf(rule)) cells.push(cellOf(block, [rule], []));
  for (const rule of other)
    for (const block of blocksOf(rule)) cells.push(cellOf(block, [], [rule]));
  return joined(cells.sort(inOrder));
}

function zoneCells(): Cell[] {
  const names = cellOf(NAMES, [], []);
  // Only the names that a rule has count.
  names.left = 0n;
  return [
    ...[IPV4, PUBLIC_IPV6].map((block) => cellOf(block, [], [], true)),
    ...[IPV6, ...PRIVATE_IPV4].map((block) => cellOf(block, [], [], false)),
    names,
  ];
}

function cellOf(
  { first, size }: AddressBlock,
  own: Rule[],
  other: Rule[],
  isPublic?: boolean,
): Cell {
  return { first, size, own, other, left: size, isPublic };
}

function inOrder(a: Cell, b: Cell): number {
  if (a.first !== b.first) return a.first < b.first ? -1 : 1;
  return a.size === b.size ? 0 : a.size > b.size ? -1 : 1;
}

/** The first cell of a block takes the rules of the rest. */
function joined(sorted: Cell[]): Cell[] {
  const cells: Cell[] = [];
  let last: Cell | undefined;
  for (const cell of sorted) {
    if (last && inOrder(last, cell) === 0) {
      last.own.push(...cell.own);
      last.other.push(...cell.other);
    } else cells.push((last = cell));
  }
  return cells;
}
