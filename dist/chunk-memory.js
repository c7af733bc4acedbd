import { isAscii } from "node:buffer";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { t as UserError } from "./chunk-errors.js";
// src/memory.ts
const LOOK_AT_SHARE = .75;
const STOP_AT_SHARE = .65;
const STEPS_BETWEEN_LOOKS = 256;
const CONTAINER_BYTES = 64;
const MEMBER_BYTES = 12;
const MOST_BYTES_PER_BYTE = 24;
let steps = 0;
/** For each step of work whose memory grows with its input. */
function watchMemory() {
	if (++steps % STEPS_BETWEEN_LOOKS === 0 && !hasRoom(0)) throw outOfMemory("The plans need");
}
/** The text of a JSON file, unless parsing it would fill the heap. `what` is as in "The plan x". */
function textToParse(bytes, what) {
	if (!fits(bytes.length * MOST_BYTES_PER_BYTE, LOOK_AT_SHARE) && !hasRoom(costOfParsing(bytes))) throw outOfMemory(`${what} needs`);
	return new TextDecoder().decode(bytes);
}
/** Brackets and commas in strings count too, as such strings are parsed later. */
function costOfParsing(bytes) {
	let cost = bytes.length * (isAscii(bytes) ? 1.5 : 2.5);
	for (let i = 0; i < bytes.length; i++) {
		const byte = bytes[i];
		if (byte === 123 || byte === 91) cost += CONTAINER_BYTES;
		else if (byte === 44) cost += MEMBER_BYTES;
	}
	return cost;
}
function hasRoom(bytes) {
	if (fits(bytes, LOOK_AT_SHARE)) return true;
	setFlagsFromString("--expose-gc");
	runInNewContext("gc")();
	return fits(bytes, STOP_AT_SHARE);
}
function fits(bytes, share) {
	const heap = getHeapStatistics();
	return heap.used_heap_size + bytes <= heap.heap_size_limit * share;
}
function outOfMemory(whoNeeds) {
	const mebibytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
	return new UserError(`${whoNeeds} more memory than is left of Node's ${mebibytes} MiB. Split large roots, lower "concurrency", or give Node more with NODE_OPTIONS=--max-old-space-size=MIB.`);
}
export { watchMemory as n, textToParse as t };
