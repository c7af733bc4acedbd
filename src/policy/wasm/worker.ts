import { parentPort } from "node:worker_threads";
import { loadPolicySync } from "@open-policy-agent/opa-wasm";
import type { WasmAnswer, WasmJob, WasmReply } from "./protocol.ts";

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_536;
// Growing page by page starts a garbage collection each time, and pages that stay unused cost nothing.
const BYTES_PER_INPUT_BYTE = 32;

interface OpaExports {
  builtins(): number;
  opa_json_dump(address: number): number;
}

const compiled: { wasm: Uint8Array; module: WebAssembly.Module }[] = [];

/** Only code is kept between jobs. Each gets fresh memory, so no plan can reach another. */
function compile(wasm: Uint8Array): WebAssembly.Module {
  const known = compiled.find((one) => Buffer.compare(one.wasm, wasm) === 0);
  if (known) return known.module;
  const module = new WebAssembly.Module(wasm as Uint8Array<ArrayBuffer>);
  compiled.push({ wasm, module });
  return module;
}

function run({ wasm, input, data, entrypoints }: WasmJob): WasmAnswer {
  const bytes = BYTES_PER_INPUT_BYTE * (input.byteLength + data.byteLength);
  const initial = Math.min(MAX_PAGES, 64 + Math.ceil(bytes / PAGE_BYTES));
  const policy = loadPolicySync(compile(wasm), { initial });
  const { exports } = policy.wasmInstance as WebAssembly.Instance;
  const builtins = builtinsOf(exports as unknown as OpaExports, policy.mem);
  policy.setData(data);

  const values = new Map<string, unknown>();
  for (const entrypoint of entrypoints) {
    const [answer] = policy.evaluate(input, entrypoint) as { result: unknown }[];
    if (answer) values.set(entrypoint, answer.result);
  }
  return { values, builtins, entrypoints: Object.keys(policy.entrypoints) };
}

function builtinsOf(exports: OpaExports, memory: WebAssembly.Memory): string[] {
  const start = exports.opa_json_dump(exports.builtins());
  const text = Buffer.from(memory.buffer, start);
  return Object.keys(JSON.parse(text.toString("utf8", 0, text.indexOf(0))));
}

function reply(job: WasmJob): WasmReply {
  try {
    return run(job);
  } catch (error) {
    // opa-wasm throws strings and plain objects as well as errors.
    return { thrown: (error as Partial<Error>).message ?? String(error) };
  }
}

parentPort?.on("message", (job: WasmJob) => {
  parentPort?.postMessage(reply(job));
  if (job.isLast) parentPort?.close();
});
