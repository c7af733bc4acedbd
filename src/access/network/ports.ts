import type { Json } from "../../terraform/plan/json.ts";

/** Part of one line that holds every protocol's ports in turn. Both ends belong to it. */
export interface PortSpan {
  first: number;
  last: number;
}

const PORTS = 65_536;
// ICMP has a type and a code in place of a port.
const CODES = 256;
const NUMBERS = new Map(
  Object.entries({ icmp: 1, ipip: 4, tcp: 6, udp: 17, esp: 50, ah: 51, icmpv6: 58, sctp: 132 }),
);
const NAMES = new Map([...NUMBERS].map(([name, number]) => [number, name]));
const WITH_PORTS = new Set([6, 17, 132]);
const WITH_TYPES = new Set([1, 58]);

export const ALL_PORTS: PortSpan = { first: 0, last: 256 * PORTS - 1 };

/** Without `from`, or with -1, the whole protocol. Undefined for what no cloud would take. */
export function portsOf(protocol: Json | undefined, from = -1, to = from): PortSpan | undefined {
  if (typeof protocol === "object") return undefined;
  const name = String(protocol).toLowerCase();
  if (["-1", "all", "*"].includes(name)) return ALL_PORTS;
  const number = /^\d+$/.test(name) ? Number(name) : NUMBERS.get(name);
  if (number === undefined || number > 255) return undefined;
  const span = (first: number, last: number): PortSpan | undefined =>
    first >= 0 && first <= last && last < PORTS
      ? { first: number * PORTS + first, last: number * PORTS + last }
      : undefined;
  if (from !== -1 && WITH_PORTS.has(number)) return span(from, to);
  if (from === -1 || !WITH_TYPES.has(number)) return span(0, PORTS - 1);
  const type = from * CODES;
  return to === -1 ? span(type, type + CODES - 1) : span(type + to, type + to);
}

/** For ports written as "22", "8000-8100" or "*". With any protocol, they are those of TCP and UDP. */
export function portsWritten(protocol: Json | undefined, text: string): PortSpan[] | undefined {
  const whole = portsOf(protocol);
  if (!whole) return undefined;
  if (text.trim() === "*" || WITH_TYPES.has(whole.first / PORTS)) return [whole];
  const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(text) ?? [];
  if (whole === ALL_PORTS && Number(from) === 0 && Number(to) === PORTS - 1) return [whole];
  const spans = (whole === ALL_PORTS ? ["tcp", "udp"] : [protocol]).flatMap(
    (one) => portsOf(one, Number(from), Number(to)) ?? [],
  );
  return spans.length > 0 ? spans : undefined;
}

/** In order, and with no two that touch. */
export function merged(spans: PortSpan[]): PortSpan[] {
  if (spans.length < 2) return spans;
  const result: PortSpan[] = [];
  for (const { first, last } of spans.toSorted((a, b) => a.first - b.first)) {
    const previous = result.at(-1);
    if (previous && first <= previous.last + 1) previous.last = Math.max(previous.last, last);
    else result.push({ first, last });
  }
  return result;
}

/** Cuts two ordered lists at each other's ends, and visits each part that either has. */
export function zip<A extends PortSpan, B extends PortSpan>(
  left: A[],
  right: B[],
  visit: (first: number, last: number, a: A | undefined, b: B | undefined) => void,
): void {
  let i = 0;
  let j = 0;
  let at = 0;
  while (i < left.length || j < right.length) {
    const a = left[i];
    const b = right[j];
    const first = Math.max(at, Math.min(a?.first ?? Infinity, b?.first ?? Infinity));
    const last = Math.min(endOf(a, first), endOf(b, first));
    visit(
      first,
      last,
      a && a.first <= first ? a : undefined,
      b && b.first <= first ? b : undefined,
    );
    at = last + 1;
    if (a?.last === last) i++;
    if (b?.last === last) j++;
  }
}

function endOf(span: PortSpan | undefined, at: number): number {
  if (!span) return Infinity;
  return span.first <= at ? span.last : span.first - 1;
}

/** The parts of `spans` that `others` has too, and the rest. Both must be in order. */
export function split(
  spans: PortSpan[],
  others: PortSpan[],
): { inside: PortSpan[]; outside: PortSpan[] } {
  const inside: PortSpan[] = [];
  const outside: PortSpan[] = [];
  zip(spans, others, (first, last, a, b) => a && (b ? inside : outside).push({ first, last }));
  return { inside, outside };
}

/** As in "tcp/22". What is left of every protocol is "all" with exceptions. */
export function printPorts(spans: PortSpan[]): { what: string[]; except?: string[] } {
  const parts = merged(spans);
  const size = parts.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  if (size < ALL_PORTS.last / 2) return { what: printSpans(parts) };
  const except = printSpans(split([ALL_PORTS], parts).outside);
  return { what: ["all"], ...(except.length > 0 && { except }) };
}

function printSpans(spans: PortSpan[]): string[] {
  const printed: string[] = [];
  for (const { first, last } of spans)
    for (let number = Math.floor(first / PORTS); number * PORTS <= last; number++) {
      const from = Math.max(first - number * PORTS, 0);
      const to = Math.min(last - number * PORTS, PORTS - 1);
      const name = NAMES.get(number) ?? `protocol ${number}`;
      if (WITH_PORTS.has(number)) printed.push(`${name}/${range(from, to)}`);
      else if (to - from === PORTS - 1) printed.push(name);
      else printed.push(`${name}/${printTypes(from, to)}`);
    }
  return printed;
}

/** "8" is every code of that type, and "3:4" one code. */
function printTypes(from: number, to: number): string {
  const typeOf = (at: number): number => Math.floor(at / CODES);
  return from % CODES === 0 && to % CODES === CODES - 1
    ? range(typeOf(from), typeOf(to))
    : range(`${typeOf(from)}:${from % CODES}`, `${typeOf(to)}:${to % CODES}`);
}

function range(from: number | string, to: number | string): string {
  return from === to ? `${from}` : `${from}-${to}`;
}
