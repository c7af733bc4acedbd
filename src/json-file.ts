import { isAscii } from "node:buffer";
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { UserError } from "./errors.ts";
import { isUtf16 } from "./text.ts";

// About 65,000 resources in a plan. Node's longest string is twice this.
const LIMIT_MIB = 256;
const MEDIUM_BYTES = 2 * 2 ** 20;
const LARGE_BYTES = 100 * 2 ** 20;

// A full heap aborts Node: no comment is posted, and raw plans stay on disk. The rest of the heap
// is for the report.
const USABLE_SHARE = 0.65;

// What V8 takes for each object or list, for each further member, and for each line of a diff.
const CONTAINER_BYTES = 64;
const MEMBER_BYTES = 12;
const LINE_BYTES = 64;
const USUAL_BYTES_PER_BYTE = 4;
const MOST_BYTES_PER_BYTE = 36;

/** A plan, report or scan that the user named. Its texts complete "Cannot read the plan x: …". */
export interface JsonFile {
  path: string;
  /** As in "plan tfplan.json". */
  title: string;
  ifMissing: string;
  ifNoFile?: string;
  ifTooLarge: (mebibytes: number, limit: number) => string;
}

export function checkJsonFile(file: JsonFile): void {
  const refuse = (cause: string): UserError =>
    new UserError(`Cannot read the ${file.title}: ${cause}`);
  const found = statSync(file.path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw refuse((found && file.ifNoFile) ?? file.ifMissing);
  const size = Math.ceil(found.size / 2 ** 20);
  if (size > LIMIT_MIB) throw refuse(file.ifTooLarge(size, LIMIT_MIB));
}

/** Shared by files that stay in memory together. */
export interface HeapBudget {
  used: number;
}

/** Its text, unless it is past the limit or parsing it would fill the heap. */
export async function readJsonText(
  file: JsonFile,
  budget: HeapBudget = { used: 0 },
): Promise<string> {
  checkJsonFile(file);
  const bytes = await readFile(file.path);
  requireHeapFor(bytes, file.title, budget);
  // A review runs much code, each part briefly. Inlining then costs more to compile than it saves.
  if (bytes.length > MEDIUM_BYTES) setFlagsFromString("--no-turbo-inlining");
  // By default V8 lets a heap grow to four times what is alive before it collects.
  if (bytes.length > LARGE_BYTES) setFlagsFromString("--heap-growing-percent=20");
  return new TextDecoder().decode(bytes);
}

/** Why its text does not parse. The parser's own message quotes the input, which may hold a secret. */
export function whyUnparsable(text: string): string {
  return isUtf16(text) ? "it is saved as UTF-16, not UTF-8" : "it is empty, cut off or not JSON";
}

function requireHeapFor(json: Uint8Array, title: string, budget: HeapBudget): void {
  const limit = getHeapStatistics().heap_size_limit;
  const room = limit * USABLE_SHARE;
  const most = json.length * MOST_BYTES_PER_BYTE;
  // Counting is spared where even the worst case fits.
  budget.used += budget.used + most <= room ? json.length * USUAL_BYTES_PER_BYTE : costOf(json);
  if (budget.used <= room) return;
  throw new UserError(
    `The ${title} needs more memory than Node's ${Math.round(limit / 2 ** 20)} MiB. ` +
      "Split large roots, or give Node more with NODE_OPTIONS=--max-old-space-size=MIB.",
  );
}

/** Brackets and commas in strings count too, as such strings are parsed later. */
function costOf(json: Uint8Array): number {
  let cost = json.length * (isAscii(json) ? 1.5 : 2.5);
  for (let i = 0; i < json.length; i++) {
    const byte = json[i];
    if (byte === 0x7b || byte === 0x5b) cost += CONTAINER_BYTES;
    else if (byte === 0x2c) cost += MEMBER_BYTES;
    else if (byte === 0x5c && json[i + 1] === 0x6e) cost += LINE_BYTES;
  }
  return cost;
}
