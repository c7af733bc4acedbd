import { UserError } from "../../errors.ts";
import { stringifyExact } from "../../terraform/plan/json.ts";
import { keepWorker, takeWorker } from "./pool.ts";
import type { WasmAnswer, WasmContents, WasmJob, WasmReply } from "./protocol.ts";

export interface WasmLimits {
  timeoutMs: number;
  signal: AbortSignal;
}

export interface WasmOptions extends WasmLimits {
  entrypoints: string[];
  data?: unknown;
}

// After a larger job the thread ends, which gives its memory back at once.
const SMALL_JOB_BYTES = 500_000;
const OUT_OF_MEMORY = /opa_malloc|out of memory|could not allocate|Maximum memory size/i;

/**
 * The value of each entrypoint that is defined for `input`, which is JSON. The thread starts
 * before this returns. Each entrypoint parses the input again, so ask for few.
 */
export async function evaluateWasm(
  wasm: Uint8Array,
  input: string,
  options: WasmOptions,
): Promise<Map<string, unknown>> {
  const { entrypoints, data = {} } = options;
  const job = { wasm, entrypoints, input: encode(input), data: encode(stringifyExact(data)) };
  // Not awaited here, so that the input's text is not kept alive meanwhile.
  return runJob(job, options).then(valuesOf);
}

export function inspectWasm(wasm: Uint8Array, limits: WasmLimits): Promise<WasmContents> {
  return runJob({ wasm, entrypoints: [], input: encode("{}"), data: encode("{}") }, limits);
}

function valuesOf(answer: WasmAnswer): Map<string, unknown> {
  return answer.values;
}

function encode(text: string): ArrayBuffer {
  return new TextEncoder().encode(text).buffer;
}

async function runJob(
  job: Omit<WasmJob, "isLast">,
  { timeoutMs, signal }: WasmLimits,
): Promise<WasmAnswer> {
  signal.throwIfAborted();
  const isSmall = job.input.byteLength + job.data.byteLength < SMALL_JOB_BYTES;
  const worker = takeWorker();
  worker.postMessage({ ...job, isLast: !isSmall } satisfies WasmJob, [job.input, job.data]);

  let timer: NodeJS.Timeout | undefined;
  let cancel = (): void => {};
  let reusable = false;
  try {
    const answer = await new Promise<WasmAnswer>((resolve, reject) => {
      worker.once("message", (reply: WasmReply) =>
        "thrown" in reply ? reject(failure(reply.thrown)) : resolve(reply),
      );
      worker.once("error", (error) =>
        reject(OUT_OF_MEMORY.test(error.message) ? failure(error.message) : error),
      );
      // If this thread was busy past the limit, an answer that is waiting still counts.
      timer = setTimeout(() => setImmediate(reject, timedOut(timeoutMs)), timeoutMs);
      cancel = () => reject(signal.reason);
      signal.addEventListener("abort", cancel);
    });
    reusable = isSmall;
    return answer;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    if (reusable) keepWorker(worker);
    else await worker.terminate();
  }
}

function failure(thrown: string): UserError {
  return new UserError(
    OUT_OF_MEMORY.test(thrown)
      ? "The compiled policy ran out of memory, of which wasm has 4 GiB at most. Split the root into smaller ones."
      : `The compiled policy failed: ${thrown}`,
  );
}

function timedOut(timeoutMs: number): UserError {
  return new UserError(
    `The compiled policy ran past its time limit of ${timeoutMs / 1000} s. Raise policy.timeout-seconds, or split the root into smaller ones.`,
  );
}
