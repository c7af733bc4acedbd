import { Worker } from "node:worker_threads";
import { t as assetPath } from "./chunk-assets.js";
import { t as UserError } from "./chunk-errors.js";
import { s as stringifyExact } from "./chunk-json.js";
// src/policy/wasm/run.ts
const OUT_OF_MEMORY = /opa_malloc|out of memory|could not allocate|Maximum memory size/i;
/**
* The value of each entrypoint that is defined for `input`, which is JSON. The thread starts
* before this returns. Each entrypoint parses the input again, so ask for few.
*/
async function evaluateWasm(wasm, input, options) {
	const { entrypoints, data = {} } = options;
	return runJob({
		wasm,
		entrypoints,
		input: encode(input),
		data: encode(stringifyExact(data))
	}, options).then(valuesOf);
}
function inspectWasm(wasm, limits) {
	return runJob({
		wasm,
		entrypoints: [],
		input: encode("{}"),
		data: encode("{}")
	}, limits);
}
function valuesOf(answer) {
	return answer.values;
}
function encode(text) {
	return new TextEncoder().encode(text).buffer;
}
async function runJob(job, { timeoutMs, signal }) {
	signal.throwIfAborted();
	const worker = new Worker(assetPath("worker.js"), {
		workerData: job,
		transferList: [job.input, job.data],
		env: {},
		execArgv: [],
		stdout: true,
		stderr: true
	});
	let timer;
	let cancel = () => {};
	try {
		return await new Promise((resolve, reject) => {
			worker.once("message", (reply) => "thrown" in reply ? reject(failure(reply.thrown)) : resolve(reply));
			worker.once("error", (error) => reject(OUT_OF_MEMORY.test(error.message) ? failure(error.message) : error));
			timer = setTimeout(() => setImmediate(reject, timedOut(timeoutMs)), timeoutMs);
			cancel = () => reject(signal.reason);
			signal.addEventListener("abort", cancel);
		});
	} finally {
		clearTimeout(timer);
		signal.removeEventListener("abort", cancel);
		await worker.terminate();
	}
}
function failure(thrown) {
	return new UserError(OUT_OF_MEMORY.test(thrown) ? "The compiled policy ran out of memory, of which wasm has 4 GiB at most. Split the root into smaller ones." : `The compiled policy failed: ${thrown}`);
}
function timedOut(timeoutMs) {
	return new UserError(`The compiled policy ran past its time limit of ${timeoutMs / 1e3} s. Raise policy.timeout-seconds, or split the root into smaller ones.`);
}
export { inspectWasm as n, evaluateWasm as t };
