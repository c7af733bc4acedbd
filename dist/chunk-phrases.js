// src/phrases.ts
function formatCount(count) {
	return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function plural(count, noun) {
	return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function locationOf({ file, line }) {
	return file && line ? `${file}:${line}` : file;
}
/** As in "a, b and c", or past `most` of them "a, b and 7 more". */
function listOf(items, print, most = 5) {
	const shown = items.slice(0, items.length > most ? most - 1 : most).map(print);
	const rest = items.length - shown.length;
	const last = rest > 0 ? `${formatCount(rest)} more` : shown.pop();
	return shown.length > 0 ? `${shown.join(", ")} and ${last}` : last ?? "";
}
/** Marks a name in a message. Renderers escape it, so this is no escaping. */
function backticked(name) {
	return `\`${name}\``;
}
export { plural as a, locationOf as i, formatCount as n, listOf as r, backticked as t };
