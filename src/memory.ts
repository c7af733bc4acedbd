import { isAscii } from "node:buffer";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { UserError } from "./errors.ts";

// A full heap aborts Node: no comment is posted, and raw plans stay on disk. So work stops earlier,
// and the rest of the heap is for the steps that do not look.
const LOOK_AT_SHARE = 0.75;
const STOP_AT_SHARE = 0.65;
const STEPS_BETWEEN_LOOKS = 256;

// What V8 takes for each object or list, and for each further member.
const CONTAINER_BYTES = 64;
const MEMBER_BYTES = 12;
const MOST_BYTES_PER_BYTE = 24;

let steps = 0;

/** For each step of work whose memory grows with its input. */
export function watchMemory(): void {
  if (++steps % STEPS_BETWEEN_LOOKS === 0 && !hasRoom(0)) throw outOfMemory("The plans need");
}

/** The text of a JSON file, unless parsing it would fill the heap. `what` is as in "The plan x". */
export function textToParse(bytes: Uint8Array, what: string): string {
  const surelyFits = fits(bytes.length * MOST_BYTES_PER_BYTE, LOOK_AT_SHARE);
  if (!surelyFits && !hasRoom(costOfParsing(bytes))) throw outOfMemory(`${what} needs`);
  return new TextDecoder().decode(bytes);
}

/** Brackets and commas in strings count too, as such strings are parsed later. */
function costOfParsing(bytes: Uint8Array): number {
  let cost = bytes.length * (isAscii(bytes) ? 1.5 : 2.5);
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === 0x7b || byte === 0x5b) cost += CONTAINER_BYTES;
    else if (byte === 0x2c) cost += MEMBER_BYTES;
  }
  return cost;
}

function hasRoom(bytes: number): boolean {
  if (fits(bytes, LOOK_AT_SHARE)) return true;
  // What is in use may be garbage, and only a collection tells.
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
  return fits(bytes, STOP_AT_SHARE);
}

function fits(bytes: number, share: number): boolean {
  const heap = getHeapStatistics();
  return heap.used_heap_size + bytes <= heap.heap_size_limit * share;
}

function outOfMemory(whoNeeds: string): UserError {
  const mebibytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
  return new UserError(
    `${whoNeeds} more memory than is left of Node's ${mebibytes} MiB. ` +
      'Split large roots, lower "concurrency", or give Node more with NODE_OPTIONS=--max-old-space-size=MIB.',
  );
}
