const EXACT = "\udc00";
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function exactDigits(value) {
	return value.startsWith(EXACT) ? value.slice(1) : void 0;
}
const LONG_RUN = new RegExp(`${"[\\d.]".repeat(16)}[\\d.]*`, "g");
const NUMBER = /(?<=[:,[]\s*(-?))\d[\d.]+(?:[eE][+-]?\d+)?(?=\s*[,\]}])/y;
/** `JSON.parse` that keeps long numbers exact. Lossless parsers take 13 times as long. */
function parseExact(text) {
	let rewritten = "";
	let copied = 0;
	let quote = text.indexOf("\"");
	let inString = false;
	for (const { index } of text.matchAll(LONG_RUN)) {
		NUMBER.lastIndex = index;
		const [unsigned, sign = ""] = NUMBER.exec(text) ?? [];
		if (unsigned === void 0) continue;
		const digits = sign + unsigned;
		const end = index + unsigned.length;
		for (; quote !== -1 && quote < end; quote = text.indexOf("\"", quote + 1)) if (!isEscaped(text, quote)) inString = !inString;
		if (inString || String(Number(digits)) === digits) continue;
		rewritten += `${text.slice(copied, end - digits.length)}"\\udc00${digits}"`;
		copied = end;
	}
	return JSON.parse(copied === 0 ? text : rewritten + text.slice(copied));
}
function isEscaped(text, at) {
	let backslashes = 0;
	while (text[at - backslashes - 1] === "\\") backslashes++;
	return backslashes % 2 === 1;
}
/** Asked of every string, so the first character answers where it can. */
function opensDocument(text) {
	const first = text.charAt(0);
	return first === "{" || first === "[" || first <= " " && /^\s*[{[]/.test(text);
}
/** The object or list that a string holds, as IAM policies and container definitions do. */
function parseEmbedded(text) {
	if (!opensDocument(text)) return void 0;
	try {
		const value = parseExact(text);
		return text.length > 400 && isTooDeep(value) ? void 0 : value;
	} catch {
		return;
	}
}
function isTooDeep(value, room = 200) {
	if (typeof value !== "object" || value === null) return false;
	if (room === 0) return true;
	if (Array.isArray(value)) {
		for (const item of value) if (isTooDeep(item, room - 1)) return true;
	} else for (const key in value) if (isTooDeep(value[key], room - 1)) return true;
	return false;
}
/** One step into a value or a tree of marks. Never follows a prototype. */
function child(parent, step) {
	if (typeof parent !== "object" || parent === null || !Object.hasOwn(parent, step)) return void 0;
	return parent[step];
}
/** The inverse of `parseExact`. */
function stringifyExact(value) {
	return JSON.stringify(value).replace(/(?<=^|[:,[])"\\udc00(-?\d[\d.eE+-]*)"/g, "$1");
}
export { opensDocument as a, stringifyExact as c, isTooDeep as i, exactDigits as n, parseEmbedded as o, isObject as r, parseExact as s, child as t };
