import { getOrCompute } from "../../group.ts";
import { type Cell, cellsOf } from "./cells.ts";
import { isSameMatch, type Rule } from "./firewall.ts";
import { ALL_PORTS, merged, type PortSpan, split, zip } from "./ports.ts";
import { holds, IPV4 } from "./sources.ts";

/** What one rule lets in, and the other side does not. */
export interface Opening {
  allow: Rule;
  /** What stops it on the other side, unless no rule matches there. */
  deny: Rule | undefined;
  ports: PortSpan[];
  isPublic: boolean;
}

/** The rule that decides a span of ports. */
interface Verdict extends PortSpan {
  rule: Rule;
}

type Zone = "ipv4" | "ipv6" | "private";

/** The spans that are open in each zone, by their first port. */
type Zones = Record<Zone, Map<number, PortSpan> | undefined>;

/** The ports that smaller ranges open to the whole internet between them, as its halves do. */
type Pieced = Record<"ipv4" | "ipv6", PortSpan[]>;

/** The traffic that `rules` let in and `others` do not. */
export function excessOf(rules: Rule[], others: Rule[]): Opening[] {
  if (rules.every(({ isDeny }) => isDeny) || isKeptIn(rules, others)) return [];
  const found = new Map<Rule, Map<Rule | undefined, Zones>>();
  const pieced: Pieced = { ipv4: [ALL_PORTS], ipv6: [ALL_PORTS] };
  sweep(cellsOf(rules, others), (cell, own, other) => {
    const zone = cell.isPublic ? (holds(IPV4, cell) ? "ipv4" : "ipv6") : "private";
    const mayPiece = zone !== "private" && pieced[zone].length > 0;
    const open: PortSpan[] = [];
    zip(own, other, (first, last, here, there) => {
      if (!here || here.rule.isDeny) return;
      const isPiece =
        !here.rule.source.isWhole || (there?.rule.isDeny && !there.rule.source.isWhole);
      if (mayPiece && isPiece) open.push({ first, last });
      if (there && !there.rule.isDeny) return;
      const byDeny = getOrCompute(found, here.rule, () => new Map<Rule | undefined, Zones>());
      const spans = (getOrCompute(byDeny, there?.rule, noZones)[zone] ??= new Map());
      if ((spans.get(first)?.last ?? -1) < last) spans.set(first, { first, last });
    });
    if (mayPiece) pieced[zone] = split(pieced[zone], open).inside;
  });

  const openings: Opening[] = [];
  found.forEach((byDeny, allow) => {
    byDeny.forEach((zones, deny) => {
      const isWhole = allow.source.isWhole && (!deny || deny.source.isWhole);
      const { open, rest } = byReach(zones, isWhole ? undefined : pieced);
      if (open.length > 0) openings.push({ allow, deny, ports: open, isPublic: true });
      if (rest.length > 0) openings.push({ allow, deny, ports: rest, isPublic: false });
    });
  });
  return openings;
}

/** Whether `others` has all of `rules` in their order, and stops nothing. So it is when a list only grows. */
function isKeptIn(rules: Rule[], others: Rule[]): boolean {
  let kept = 0;
  for (const other of others) {
    if (other.isDeny) return false;
    const rule = rules[kept];
    if (rule && rule.source.label === other.source.label && isSameMatch(rule, other)) kept++;
  }
  return kept === rules.length;
}

const noZones = (): Zones => ({ ipv4: undefined, ipv6: undefined, private: undefined });

/** The ports that are open to the whole internet, and the rest. Without `pieced`, all public ones are. */
function byReach(zones: Zones, pieced: Pieced | undefined): { open: PortSpan[]; rest: PortSpan[] } {
  const spansIn = (zone: Zone): PortSpan[] => merged([...(zones[zone]?.values() ?? [])]);
  if (!zones.ipv4 && !zones.ipv6) return { open: [], rest: spansIn("private") };
  const ipv4 = split(spansIn("ipv4"), pieced?.ipv4 ?? [ALL_PORTS]);
  const ipv6 = split(spansIn("ipv6"), pieced?.ipv6 ?? [ALL_PORTS]);
  const open = merged(ipv4.inside.concat(ipv6.inside));
  const rest = merged(ipv4.outside.concat(ipv6.outside, spansIn("private")));
  return { open, rest: split(rest, open).outside };
}

/** Visits each cell that has an address, with what both sides decide for it. */
function sweep(cells: Cell[], visit: (cell: Cell, own: Verdict[], other: Verdict[]) => void): void {
  const open: { cell: Cell; own: Verdict[]; other: Verdict[] }[] = [];
  const closeUpTo = (next?: Cell): void => {
    for (let top = open.at(-1); top && !(next && holds(top.cell, next)); top = open.at(-1)) {
      if (top.cell.left > 0n) visit(top.cell, top.own, top.other);
      open.pop();
    }
  };
  for (const cell of cells) {
    closeUpTo(cell);
    const outer = open.at(-1);
    if (outer) outer.cell.left -= cell.size;
    cell.isPublic ??= outer?.cell.isPublic;
    const own = overlay(outer?.own ?? [], verdictsOf(cell.own));
    open.push({ cell, own, other: overlay(outer?.other ?? [], verdictsOf(cell.other)) });
  }
  closeUpTo();
}

function verdictsOf(rules: Rule[]): Verdict[] {
  if (rules.length <= 1)
    return rules.map((rule) => ({ first: rule.ports.first, last: rule.ports.last, rule }));
  const half = rules.length >> 1;
  return overlay(verdictsOf(rules.slice(0, half)), verdictsOf(rules.slice(half)));
}

function overlay(left: Verdict[], right: Verdict[]): Verdict[] {
  if (left.length === 0 || right.length === 0) return left.length > 0 ? left : right;
  const verdicts: Verdict[] = [];
  zip(left, right, (first, last, a, b) => {
    const { rule } = (!a || (b && precedes(b.rule, a.rule)) ? b : a) as Verdict;
    const previous = verdicts.at(-1);
    if (previous?.rule === rule && previous.last + 1 === first) previous.last = last;
    else verdicts.push({ first, last, rule });
  });
  return verdicts;
}

/** Among equals the widest decides, so that a report names it. */
function precedes(a: Rule, b: Rule): boolean {
  const widthOf = ({ ports }: Rule): number => ports.last - ports.first;
  const order =
    (a.priority ?? 0) - (b.priority ?? 0) ||
    Number(b.isDeny ?? false) - Number(a.isDeny ?? false) ||
    Number(b.source.size - a.source.size) ||
    widthOf(b) - widthOf(a);
  return order < 0;
}
