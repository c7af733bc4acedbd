import { t as UserError } from "./chunk-errors.js";
// src/render/escape.ts
const INVISIBLE = /[\0-\x08\x0a-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]|(?<=##)\[/g;
/**
* One line in which every character shows. The runner obeys `##[` anywhere in a log line, so its
* bracket is escaped like a control character.
*/
function visible(text) {
	return text.replace(INVISIBLE, (character) => {
		if (character === "\n") return "\\n";
		if (character === "\r") return "\\r";
		return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	});
}
/** Lines for a log, none of which the runner takes for a command. */
function inertLines(text) {
	return text.split(/\r?\n/).map((line) => visible(line).replace(/^(\s*)::/, "$1\\::"));
}
/** Indented JSON that is safe to print in a job's log, and parses to the same value. */
function inertJson(value) {
	try {
		return `${JSON.stringify(value, null, 2).replaceAll("##[", "##\\u005b")}\n`;
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		throw new UserError("The report is longer than the 512 MiB that Node can write as one text. Review fewer or smaller roots in one run.");
	}
}
function clip(text, width) {
	if (text.length <= width) return text;
	return `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const CODE_WIDTH = 300;
function code(text) {
	const content = clip(visible(text), CODE_WIDTH);
	const ticks = "`".repeat(longestTickRun(content) + 1);
	const pad = /^[` ]|[` ]$|^$/.test(content) ? " " : "";
	return `${ticks}${pad}${content}${pad}${ticks}`;
}
/** A code span for a table cell, which a bare pipe would end. */
function cellCode(text) {
	return code(text.replaceAll("\\|", "\\\\u007c")).replaceAll("|", "\\|");
}
const CODE_OR_LINKED = /`([^`]+)`|(\S*(?:@\w|#\d|:\/\/|www\.|\bGH-\d|:[\w+-]+:|\$)\S*)/i;
/** A sentence from outside, as text. Its own `code spans` stay. */
function prose(text, width = 1e3) {
	const words = clip(visible(text.replace(/\s+/g, " ").trim()), width);
	let result = "";
	let afterCode = false;
	for (const [i, part] of words.split(CODE_OR_LINKED).entries()) {
		if (!part) continue;
		const isCode = i % 3 !== 0;
		const gap = isCode && (afterCode || result.endsWith("`")) ? " " : "";
		result += gap + (isCode ? code(part) : part.replace(/[\\`*_~[\]<>&|#]/g, "\\$&"));
		afterCode = isCode;
	}
	return result.replace(/^(\d*)([-+=.)])/, "$1\\$2");
}
/** `lines` must be `visible` already. The fence is longer than any run inside it. */
function fence(language, lines) {
	const content = lines.join("\n");
	const ticks = "`".repeat(Math.max(3, longestTickRun(content) + 1));
	return `${ticks}${language}\n${content}\n${ticks}`;
}
function longestTickRun(text) {
	let longest = 0;
	for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
	return longest;
}
/** The text of a Mermaid node, quotes included. */
function mermaidLabel(text) {
	return `"${text.replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
export { inertJson as a, prose as c, fence as i, visible as l, clip as n, inertLines as o, code as r, mermaidLabel as s, cellCode as t };
