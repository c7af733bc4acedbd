import { t as UserError } from "./chunk-errors.js";
import { c as stringifyExact } from "./chunk-json.js";
import { Worker } from "node:worker_threads";
import { t as assetPath } from "./chunk-assets.js";
// src/policy/wasm/pool.ts
const idle = [];
function takeWorker() {
	const worker = idle.pop() ?? new Worker(assetPath("worker.js"), {
		env: {},
		execArgv: [],
		stdout: true,
		stderr: true
	});
	worker.ref();
	return worker;
}
/** A thread that is kept does not hold the process open. */
function keepWorker(worker) {
	worker.removeAllListeners("error").unref();
	idle.push(worker);
}
// src/policy/wasm/run.ts
const SMALL_JOB_BYTES = 5e5;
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
	const isSmall = job.input.byteLength + job.data.byteLength < SMALL_JOB_BYTES;
	const worker = takeWorker();
	worker.postMessage(job, [job.input, job.data]);
	let timer;
	let cancel = () => {};
	let reusable = false;
	try {
		const answer = await new Promise((resolve, reject) => {
			worker.once("message", (reply) => "thrown" in reply ? reject(failure(reply.thrown)) : resolve(reply));
			worker.once("error", (error) => reject(OUT_OF_MEMORY.test(error.message) ? failure(error.message) : error));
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
function failure(thrown) {
	return new UserError(OUT_OF_MEMORY.test(thrown) ? "The compiled policy ran out of memory, of which wasm has 4 GiB at most. Split the root into smaller ones." : `The compiled policy failed: ${thrown}`);
}
function timedOut(timeoutMs) {
	return new UserError(`The compiled policy ran past its time limit of ${timeoutMs / 1e3} s. Raise policy.timeout-seconds, or split the root into smaller ones.`);
}
export { inspectWasm as n, evaluateWasm as t };
