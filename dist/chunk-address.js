// src/report/address.ts
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** The address of the block that declares an instance. */
function withoutKeys(address) {
	return address.includes("[") ? address.replace(INSTANCE_KEY, "") : address;
}
const MODULE = new RegExp(`^(?:module\\.[^.[]+(?:${INSTANCE_KEY.source})?\\.)*`);
/** The start of an address that names its module's instance, with its last dot. Empty in the root. */
function moduleOf(address) {
	return MODULE.exec(address)?.[0] ?? "";
}
/** Each instance key of an address, brackets included. */
function keysOf(address) {
	return address.match(INSTANCE_KEY) ?? [];
}
function mapKeys(address, map) {
	let position = 0;
	return address.replace(INSTANCE_KEY, (key) => map(key, position++));
}
/** The names in an address, each with its instance key. */
function stepsOf(address) {
	return address.match(STEPS) ?? [];
}
/** The names in an address, without instance keys, which can hold dots. */
function namesOf(address) {
	return withoutKeys(address).split(".");
}
/**
* Only `*` is special in a pattern, since brackets and quotes are part of addresses. As with
* `-target`, a resource covers its instances and a module all that it holds.
*/
function matchesAddress(pattern, address) {
	return [address, withoutKeys(address)].some((form) => [
		pattern,
		`${pattern}[*`,
		`${pattern}.*`
	].some((variant) => matchesWildcard(variant, form)));
}
function matchesWildcard(pattern, text) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return pattern === text;
	if (!text.startsWith(first)) return false;
	let at = first.length;
	for (const part of rest) {
		at = text.indexOf(part, at);
		if (at === -1) return false;
		at += part.length;
	}
	return text.length - last.length >= at && text.endsWith(last);
}
const STEP = `[\\p{L}\\d_-]+(?:${INSTANCE_KEY.source})?`;
const STEPS = new RegExp(STEP, "gu");
const DOTTED = new RegExp(`${STEP}(?:\\.${STEP})*`, "gu");
/** The first of `addresses` that a sentence names, alone or with an attribute after it. */
function addressIn(text, addresses) {
	for (const [candidate] of text.matchAll(DOTTED)) {
		let prefix = "";
		for (const step of stepsOf(candidate)) {
			prefix += prefix === "" ? step : `.${step}`;
			if (addresses.has(prefix)) return prefix;
		}
	}
}
export { matchesWildcard as a, stepsOf as c, matchesAddress as i, withoutKeys as l, keysOf as n, moduleOf as o, mapKeys as r, namesOf as s, addressIn as t };
