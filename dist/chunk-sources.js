import { t as UserError } from "./chunk-errors.js";
import { r as buildRoot, s as hasError } from "./chunk-build.js";
import { s as namesOf, t as addressIn } from "./chunk-address.js";
import { c as UNKNOWN_TEXT, d as quote, l as printKey, o as mapValues } from "./chunk-fingerprint.js";
import { n as watchMemory } from "./chunk-memory.js";
import { n as secretsOfEnvironment, o as HIDDEN, s as Secrets, t as explain } from "./chunk-failure.js";
import { n as isSecretEntry, r as nameKind, t as couldBeSecret } from "./chunk-names.js";
import { a as opensDocument, n as exactDigits, o as parseEmbedded, r as isObject, t as child } from "./chunk-json.js";
import { r as readTextIn, t as diskTree } from "./chunk-tree.js";
import { a as runPack, o as mergeBlocks } from "./chunk-judges.js";
import { t as UNIT_FILES } from "./chunk-config-files.js";
import { n as localCalls, r as parseFile, t as Modules } from "./chunk-modules.js";
import { t as LOCK_FILE } from "./chunk-lock-file.js";
import { t as stackModule } from "./chunk-stack-module.js";
import { t as judge } from "./chunk-judge.js";
import { t as pLimit } from "./chunk-p-limit.js";
import { r as readPlanJson } from "./chunk-plan-file.js";
import { t as checkRootCount } from "./chunk-root-limit.js";
import { n as split } from "./chunk-shards.js";
import { posix, resolve } from "node:path";
import { statSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
// node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	/**
	* Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
	* (normalized) token values on both sides of the rump and dropping every token whose value
	* does not occur on the other side, unless a custom comparator was passed or equals was
	* overridden. NaN is a special case that is dropped.
	*
	* (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
	* relation except when one operand is NaN, in which case it always returns false, and is also
	* identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
	* default notion of token equality, NaN tokens are never equal to anything, including other NaN
	* tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
	* case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
	* an array with NaN in it.)
	*
	* Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
	* custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
	* collect each side's items in a Set to determine which items are unique to one side (as the
	* set's notion of equality may differ from the comparator's).
	*/
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = /* @__PURE__ */ new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	/**
	* Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
	* into the main loop's output. Both `components` and the return value are in output order.
	*/
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
/**
* Split a string into segments using a word segmenter, merging consecutive
* segments if they are both whitespace segments. Whitespace segments can
* appear adjacent to one another for two reasons:
* - newlines always get their own segment
* - where a diacritic is attached to a whitespace character in the text, the
*   segment ends after the diacritic, so e.g. " \u0300 " becomes two segments.
* This function therefore runs the segmenter's .segment() method and then
* merges consecutive segments of whitespace into a single part.
*/
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj)
 /* istanbul ignore else */
		if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
// src/report/scrub.ts
/** Only an instance key can come from a value. The rest of an address is written in the code. */
function scrubAddress(address, secrets) {
	if (!address.includes("[\"")) return address;
	return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key) => `["${secrets.scrub(key)}"]`);
}
function scrubDiagnostic(diagnostic, secrets) {
	const { summary, detail, address } = diagnostic;
	return {
		...diagnostic,
		summary: secrets.scrub(summary),
		...detail && { detail: secrets.scrub(detail) },
		...address && { address: scrubAddress(address, secrets) }
	};
}
/** For the secrets of the other roots, since one root can read another's. */
function scrubRoot(root, secrets) {
	const scrubAll = (attributes) => attributes.map((attribute) => scrubAttribute(attribute, secrets));
	return {
		...root,
		changes: root.changes.map((change) => ({
			...change,
			address: scrubAddress(change.address, secrets),
			...change.movedFrom && { movedFrom: scrubAddress(change.movedFrom, secrets) },
			...change.importId && { importId: secrets.scrubKnown(change.importId) },
			...change.follows && { follows: {
				cause: scrubAddress(change.follows.cause, secrets),
				through: scrubAddress(change.follows.through, secrets)
			} },
			attributes: scrubAll(change.attributes)
		})),
		outputs: root.outputs.map((output) => ({
			...output,
			attributes: scrubAll(output.attributes)
		})),
		drift: root.drift.map((entry) => ({
			...entry,
			address: scrubAddress(entry.address, secrets),
			...entry.attributes && { attributes: scrubAll(entry.attributes) }
		})),
		findings: root.findings.map((finding) => ({
			...finding,
			message: secrets.scrubKnown(finding.message),
			...finding.address && { address: scrubAddress(finding.address, secrets) }
		})),
		...scrubHints(root, secrets),
		...root.differences && { differences: {
			...root.differences,
			items: root.differences.items.map((item) => ({
				...item,
				address: scrubAddress(item.address, secrets)
			}))
		} },
		diagnostics: root.diagnostics.map((diagnostic) => scrubDiagnostic(diagnostic, secrets))
	};
}
function scrubHints({ suggestions, versions }, secrets) {
	const scrub = (text) => secrets.scrubKnown(text);
	return {
		suggestions: suggestions.filter(({ hcl = "" }) => scrub(hcl) === hcl).map((suggestion) => ({
			...suggestion,
			message: scrub(suggestion.message)
		})),
		...versions && { versions: versions.map((version) => ({
			...version,
			name: scrub(version.name),
			...version.from && { from: scrub(version.from) },
			...version.to && { to: scrub(version.to) }
		})) }
	};
}
function scrubAttribute(attribute, secrets) {
	const scrub = (text) => secrets.scrubKnown(text);
	const path = attribute.path.map((step, i) => i > 0 && typeof step === "string" ? scrub(step) : step);
	return {
		...mapValues(attribute, scrub),
		path
	};
}
// src/plan/align.ts
const MAX_EDITS = 1e3;
/** Lines up two sequences, so that an insertion does not shift all that follows it. */
function align(before, after) {
	const shorter = Math.min(before.length, after.length);
	let head = 0;
	while (head < shorter && before[head] === after[head]) head++;
	let tail = 0;
	while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
	const stretches = [];
	const append = (same, removed, added) => {
		const last = stretches.at(-1);
		if (removed + added === 0) return;
		if (last?.same === same) {
			last.removed += removed;
			last.added += added;
		} else {
			const from = last ? {
				before: last.before + last.removed,
				after: last.after + last.added
			} : {
				before: 0,
				after: 0
			};
			stretches.push({
				same,
				...from,
				removed,
				added
			});
		}
	};
	append(true, head, head);
	const old = before.slice(head, before.length - tail);
	const now = after.slice(head, after.length - tail);
	const edits = old.length > 0 && now.length > 0 ? diffArrays(old, now, { maxEditLength: MAX_EDITS }) : void 0;
	if (!edits) append(false, old.length, now.length);
	for (const { added, removed, count } of edits ?? []) append(!added && !removed, added ? 0 : count, removed ? 0 : count);
	append(true, tail, tail);
	return stretches;
}
// src/plan/diff-text.ts
const CONTEXT = 2;
/** A line diff with unchanged stretches folded. A line differs also when only its secret does. */
function diffText(before, after, secrets) {
	const numbers = /* @__PURE__ */ new Map();
	const standIn = (secret) => {
		if (!numbers.has(secret)) numbers.set(secret, numbers.size);
		return `\0secret ${numbers.get(secret)}\0`;
	};
	const endingDiffers = before.endsWith("\n") !== after.endsWith("\n");
	const old = toLines(secrets.scrub(before, standIn), endingDiffers);
	const now = toLines(secrets.scrub(after, standIn), endingDiffers);
	const lines = [];
	const show = (kind, from, start, count) => {
		for (const line of from.slice(start, start + count)) {
			watchMemory();
			lines.push({
				kind,
				text: line.replace(/\0secret \d+\0/g, HIDDEN)
			});
		}
	};
	const stretches = align(old, now);
	for (const [i, stretch] of stretches.entries()) {
		if (!stretch.same) {
			show("remove", old, stretch.before, stretch.removed);
			show("add", now, stretch.after, stretch.added);
			continue;
		}
		const lead = i === 0 ? 0 : CONTEXT;
		const trail = i === stretches.length - 1 ? 0 : CONTEXT;
		const folded = stretch.added - lead - trail;
		if (folded < 2) show("keep", now, stretch.after, stretch.added);
		else {
			show("keep", now, stretch.after, lead);
			lines.push({
				kind: "fold",
				count: folded
			});
			show("keep", now, stretch.after + lead + folded, trail);
		}
	}
	return lines;
}
function toLines(text, endingDiffers) {
	if (text === "") return [];
	if (text.endsWith("\n")) return text.slice(0, -1).split("\n");
	return (endingDiffers ? `${text}  (no final newline)` : text).split("\n");
}
// src/plan/value.ts
const UNKNOWN = Symbol("unknown");
/** A sensitive value. It can be compared, and nothing can print it. */
var Hidden = class {
	#content;
	/** False when only the other side's mark, or its name, hides it. */
	marked;
	constructor(content, marked) {
		this.#content = content;
		this.marked = marked;
	}
	get isNull() {
		return this.#content === null;
	}
	identity() {
		return identityOf(this.#content);
	}
};
const NO_MARKS = {};
function toValue(json, marks = NO_MARKS, secretName = false) {
	if (marks.own === true || marks.other === true) return new Hidden(toValue(json, { unknown: marks.unknown }), marks.own === true);
	if (marks.unknown === true) return UNKNOWN;
	if (Array.isArray(json)) {
		const ofList = hasMark(marks.own) ? {
			...marks,
			other: void 0
		} : marks;
		return json.map((item, i) => toValue(item, marksAt(ofList, i), secretName));
	}
	if (isObject(json)) return toEntries(json, marks, secretName);
	if (secretName && typeof json === "string" && couldBeSecret(json)) return new Hidden(json, false);
	if (secretName && isSecretSized(json)) return new Hidden(json, false);
	return json ?? null;
}
function hasMark(marks) {
	if (Array.isArray(marks)) return marks.some(hasMark);
	if (isObject(marks)) {
		for (const key in marks) if (hasMark(marks[key])) return true;
	}
	return marks === true;
}
/** Smaller numbers are ports, sizes and counts, which occur everywhere. */
function isSecretSized(json) {
	return typeof json === "number" && Math.abs(json) >= 1e5;
}
function toEntries(json, marks, secretName) {
	watchMemory();
	const entries = /* @__PURE__ */ new Map();
	for (const key in json) {
		const item = json[key];
		const isNamed = item !== null && typeof item !== "boolean" && isSecretEntry(json, key, secretName);
		entries.set(key, toValue(item, marksAt(marks, key), isNamed));
	}
	if (isObject(marks.unknown)) {
		for (const key in marks.unknown) if (marks.unknown[key] === true && !entries.has(key)) entries.set(key, toValue(null, marksAt(marks, key)));
	}
	return entries;
}
function marksAt(marks, step) {
	if (marks === NO_MARKS) return marks;
	const own = child(marks.own, step);
	const other = child(marks.other, step);
	const unknown = child(marks.unknown, step);
	return own || other || unknown ? {
		own,
		other,
		unknown
	} : NO_MARKS;
}
/** Equal for equal values, whatever their marks. It holds secrets: compare it and drop it. */
function identityOf(value) {
	if (value === UNKNOWN) return "?";
	if (value instanceof Hidden) return value.identity();
	if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`;
	if (value instanceof Map) return `{${[...value.keys()].sort().map((key) => `${JSON.stringify(key)}:${identityOf(value.get(key) ?? null)}`).join()}}`;
	return JSON.stringify(value);
}
/** Whether two identities are equal, known at the first difference. */
function isEqual(a, b) {
	if (a instanceof Hidden || b instanceof Hidden) return identityOf(a) === identityOf(b);
	if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isEqual(item, b[i] ?? null));
	if (!(a instanceof Map && b instanceof Map)) return a === b;
	for (const [key, item] of a) if (!b.has(key) || !isEqual(item, b.get(key) ?? null)) return false;
	return a.size === b.size;
}
function isNull(value) {
	return value === null || value instanceof Hidden && value.isNull;
}
// src/plan/pair.ts
const NAMING_KEYS = [
	"name",
	"Name",
	"Sid",
	"key",
	"Key",
	"device_name",
	"id"
];
const LOOK_AHEAD = 20;
/** Decides which elements of two lists are the same thing, edited or not. */
function pairElements(before, after) {
	if (before.length === 1 && after.length === 1) return [[0, 0]];
	return align(before.map(identityOf), after.map(identityOf)).flatMap((stretch) => stretch.same ? Array.from({ length: stretch.added }, (_, i) => [stretch.before + i, stretch.after + i]) : pairEdited(before, after, stretch));
}
function pairEdited(before, after, stretch) {
	const pairs = [];
	const end = stretch.after + stretch.added;
	let next = stretch.after;
	for (let old = stretch.before; old < stretch.before + stretch.removed; old++) {
		let best;
		let bestScore = 0;
		for (let now = next; now < Math.min(end, next + LOOK_AHEAD); now++) {
			const inPlace = stretch.added === stretch.removed && now - stretch.after === old - stretch.before;
			const score = likeness(before[old] ?? null, after[now] ?? null, inPlace);
			if (score > bestScore) [best, bestScore] = [now, score];
		}
		if (best !== void 0) {
			while (next < best) pairs.push([void 0, next++]);
			next++;
		}
		pairs.push([old, best]);
	}
	while (next < end) pairs.push([void 0, next++]);
	return pairs;
}
/** From 0, for different things, to 1. */
function likeness(before, after, inPlace) {
	if (!(before instanceof Map && after instanceof Map)) return inPlace ? .5 : 0;
	const key = namingKey(before);
	const name = key === void 0 ? void 0 : after.get(key);
	if (key !== void 0 && name !== UNKNOWN && !(name instanceof Hidden)) return name === before.get(key) ? 1 : 0;
	let equal = 0;
	for (const [attribute, value] of before) {
		const twin = after.get(attribute);
		if (twin !== void 0 && isEqual(twin, value)) equal++;
	}
	const share = equal / Math.max(before.size, after.size, 1);
	return share >= .5 ? share : 0;
}
/** The attribute by which people would tell this list element from its neighbours. */
function namingKey(element) {
	if (!(element instanceof Map)) return void 0;
	return NAMING_KEYS.find((key) => typeof element.get(key) === "string" && element.get(key) !== "");
}
// src/plan/print.ts
const ONE_LINE_WIDTH = 72;
const PLAIN = /^[ !#-[\]-~]*$/;
/** Writes a value as HCL, without its secrets. */
function print(value, options) {
	watchMemory();
	if (typeof value === "string") return printString(value, options);
	if (typeof value === "number") return options.secrets.scrub(String(value));
	if (value === UNKNOWN) return UNKNOWN_TEXT;
	if (value instanceof Hidden) return value.isNull ? "null" : HIDDEN;
	if (value instanceof Map) return printEntries(value, options);
	if (Array.isArray(value)) {
		if (value.length === 0) return "[]";
		const items = value.map((item) => print(item, options));
		return fitsOneLine(items) ? `[${items.join(", ")}]` : `[\n${indent(items.join(",\n"))},\n]`;
	}
	return String(value);
}
function printEntries(entries, options) {
	if (entries.size === 0) return "{}";
	const items = [];
	for (const key of [...entries.keys()].sort()) {
		const value = entries.get(key) ?? null;
		if (options.omitNulls && isNull(value)) continue;
		items.push(`${printKey(options.secrets.scrub(key))} = ${print(value, options)}`);
	}
	if (items.length === 0) return "{}";
	return fitsOneLine(items) ? `{ ${items.join(", ")} }` : `{\n${indent(items.join("\n"))}\n}`;
}
function printString(text, { secrets }) {
	const digits = exactDigits(text);
	if (digits !== void 0) return secrets.scrub(digits);
	const document = readDocument(text, secrets);
	if (document !== void 0) return `jsonencode(${print(document, { secrets })})`;
	const scrubbed = secrets.scrub(text);
	if (scrubbed === "(sensitive)" && text !== "(sensitive)") return HIDDEN;
	if (PLAIN.test(scrubbed)) return `"${scrubbed}"`;
	if (!scrubbed.trimEnd().includes("\n")) return quote(scrubbed);
	return `<<-EOT\n${indent(scrubbed.replace(/\n$/, ""))}\nEOT`;
}
/** The JSON in a string, unless a secret spans its structure and would be shown piece by piece. */
function readDocument(text, secrets) {
	const json = parseEmbedded(text);
	if (json === void 0) return void 0;
	let spansStructure = false;
	secrets.scrub(text, (secret) => {
		spansStructure ||= /(?<!\\)"|^\s*[{[]/.test(secret);
		return "";
	});
	return spansStructure ? void 0 : toValue(json);
}
function fitsOneLine(items) {
	let width = 0;
	return items.every((item) => {
		width += item.length + 2;
		return width <= ONE_LINE_WIDTH && !item.includes("\n");
	});
}
function indent(text) {
	return `  ${text.replaceAll("\n", "\n  ")}`;
}
// src/plan/diff.ts
/** Every difference between two values, at the deepest path that holds it, without secrets. */
function diffValues(before, after, path, secrets) {
	const differ = new Differ(secrets);
	differ.compare(before, after, { path });
	return differ.changes;
}
/** Most attributes stay, and many of those are empty lists. */
function isPlainlySame(a, b) {
	return a === b || Array.isArray(a) && Array.isArray(b) && a.length + b.length === 0;
}
var Differ = class {
	changes = [];
	#secrets;
	constructor(secrets) {
		this.#secrets = secrets;
	}
	compare(before, after, at) {
		if (before === after) return;
		if (before === void 0) this.#note(at, {
			kind: "add",
			after: this.#print(after ?? null)
		});
		else if (after === void 0) this.#note(at, {
			kind: "remove",
			before: this.#print(before)
		});
		else if (before instanceof Hidden || after instanceof Hidden) this.#hidden(before, after, at);
		else if (before instanceof Map && after instanceof Map) this.#entries(before, after, at);
		else if (Array.isArray(before) && Array.isArray(after)) this.#lists(before, after, at);
		else if (typeof before === "string" && typeof after === "string") this.#strings(before, after, at);
		else this.#update(before, after, at);
	}
	#hidden(before, after, at) {
		const wasMarked = before instanceof Hidden && before.marked;
		const isMarked = after instanceof Hidden && after.marked;
		if (identityOf(before) !== identityOf(after)) this.#note(at, {
			kind: "sensitive",
			what: "value",
			...identityOf(after) === identityOf(UNKNOWN) && { unknown: true }
		});
		else if (wasMarked !== isMarked) this.#note(at, {
			kind: "sensitive",
			what: isMarked ? "marked" : "unmarked"
		});
	}
	#entries(before, after, at) {
		const keys = [];
		for (const [key, old] of before) if (!isPlainlySame(old, after.get(key))) keys.push(key);
		for (const key of after.keys()) if (!before.has(key)) keys.push(key);
		for (const key of keys.sort()) {
			const path = [...at.path, this.#secrets.scrub(key)];
			this.compare(before.get(key), after.get(key), {
				path,
				within: at.within
			});
		}
	}
	#lists(before, after, at) {
		for (const [from, to] of pairElements(before, after)) {
			const old = from === void 0 ? void 0 : before[from];
			const now = to === void 0 ? void 0 : after[to];
			if (old === now) continue;
			const within = old !== void 0 && after.length > 1 && this.#label(now) || at.within;
			this.compare(old, now, {
				path: [...at.path, to ?? from ?? 0],
				within
			});
		}
	}
	#strings(before, after, at) {
		const old = readDocument(before, this.#secrets);
		const now = old === void 0 ? void 0 : readDocument(after, this.#secrets);
		if (old !== void 0 && now !== void 0) {
			const found = this.changes.length;
			this.compare(old, now, at);
			if (this.changes.length === found) this.#note(at, { kind: "json-layout" });
		} else if (this.#isMultiline(before, old) || this.#isMultiline(after, now)) this.#note(at, {
			kind: "text",
			lines: diffText(before, after, this.#secrets)
		});
		else this.#update(before, after, at);
	}
	#isMultiline(text, document) {
		return document === void 0 && text.trimEnd().includes("\n");
	}
	#update(before, after, at) {
		this.#note(at, {
			kind: "update",
			before: this.#print(before),
			after: this.#print(after)
		});
	}
	#label(element) {
		if (!(element instanceof Map)) return void 0;
		const key = namingKey(element);
		const name = key && this.#print(element.get(key) ?? null);
		return name && name.length <= 80 && !name.includes("\n") ? `${key} = ${name}` : void 0;
	}
	#print(value) {
		return print(value, { secrets: this.#secrets });
	}
	#note({ path, within }, change) {
		watchMemory();
		this.changes.push({
			path,
			...change,
			...within && { within }
		});
	}
};
// src/plan/forcing.ts
/** Marks the attributes that lie on or under a path that forces the replacement. */
function markForcing(attributes, forcingPaths) {
	if (forcingPaths.length === 0) return;
	const top = { next: /* @__PURE__ */ new Map() };
	for (const { path } of attributes) {
		let branch = top;
		for (const step of path) {
			const next = branch.next.get(step) ?? { next: /* @__PURE__ */ new Map() };
			branch.next.set(step, next);
			branch = next;
		}
		branch.isEnd = true;
	}
	for (const path of forcingPaths) {
		const firstIndex = path.findIndex((step) => typeof step !== "string");
		if (!force(top, path) && firstIndex !== -1) force(top, path.slice(0, firstIndex));
	}
	for (const attribute of attributes) {
		const way = along(top, attribute.path);
		if (way.at(-1)?.isPassed || way.some(({ forces }) => forces)) attribute.forcesReplacement = true;
	}
}
/** Whether the path meets any attribute. */
function force(top, path) {
	const way = along(top, path);
	for (const branch of way) branch.isPassed = true;
	const end = way[path.length];
	if (end) end.forces = true;
	return end !== void 0 || way.some(({ isEnd }) => isEnd);
}
/** The branches from the top, as far as the path leads. */
function along(top, path) {
	const way = [top];
	for (const step of path) {
		const next = way.at(-1)?.next.get(step);
		if (!next) break;
		way.push(next);
	}
	return way;
}
// src/plan/attributes.ts
function sidesOf(change, secretName = false) {
	const ifAny = (marks) => hasMark(marks) ? marks : void 0;
	const [was, is] = [ifAny(change.before_sensitive), ifAny(change.after_sensitive)];
	return {
		before: toValue(change.before, {
			own: was,
			other: is
		}, secretName),
		after: toValue(change.after, {
			own: is,
			other: was,
			unknown: ifAny(change.after_unknown)
		}, secretName)
	};
}
/** What a change does to each attribute of a resource. */
function attributesOf(resource, secrets) {
	const { before, after } = sidesOf(withCopiedMarks(resource));
	if (isNull(before)) return {
		attributes: whole(after, "add", secrets),
		unchanged: 0
	};
	if (isNull(after)) return {
		attributes: whole(before, "remove", secrets),
		unchanged: 0
	};
	const attributes = diffValues(before, after, [], secrets);
	markForcing(attributes, resource.change.replace_paths ?? []);
	const touched = new Set(attributes.map(({ path }) => path[0]));
	const entries = after instanceof Map ? after : /* @__PURE__ */ new Map();
	let unchanged = 0;
	for (const [key, value] of entries) if (!touched.has(key) && !isNull(value)) unchanged++;
	return {
		attributes,
		unchanged
	};
}
/** `terraform_data` copies its input to its output and drops the marks on the way. */
function withCopiedMarks({ type, change }) {
	if (type !== "terraform_data") return change;
	const copy = (marks) => isObject(marks) && marks.output !== true && hasMark(marks.input) ? {
		...marks,
		output: child(marks, "input") ?? false
	} : marks;
	return {
		...change,
		before_sensitive: copy(change.before_sensitive),
		after_sensitive: copy(change.after_sensitive)
	};
}
function whole(value, kind, secrets) {
	const options = {
		secrets,
		omitNulls: true
	};
	const attributes = [];
	const add = (path, item) => {
		const text = print(item, options);
		attributes.push(kind === "add" ? {
			path,
			kind,
			after: text
		} : {
			path,
			kind,
			before: text
		});
	};
	if (value instanceof Hidden && !value.isNull) add([], value);
	if (!(value instanceof Map)) return attributes;
	for (const key of [...value.keys()].sort()) {
		const item = value.get(key) ?? null;
		if (!isNull(item)) add([key], item);
	}
	return attributes;
}
// src/plan/changes.ts
const ACTIONS = /* @__PURE__ */ new Map([
	["create", { kind: "create" }],
	["update", { kind: "update" }],
	["delete", { kind: "delete" }],
	["read", { kind: "read" }],
	["forget", { kind: "forget" }],
	["delete,create", {
		kind: "replace",
		order: "delete-first"
	}],
	["create,delete", {
		kind: "replace",
		order: "create-first"
	}],
	["create,forget", {
		kind: "create",
		forgetsOld: true
	}],
	["forget,create", {
		kind: "create",
		forgetsOld: true
	}]
]);
function resourceChanges(plan, secrets) {
	const changes = [];
	for (const resource of plan.resource_changes ?? []) {
		const action = actionOf(resource);
		if (!action) continue;
		const movedFrom = previousAddress(resource);
		const importId = resource.change.importing?.id;
		const stateOnly = action.kind === "move" || action.kind === "import" || action.kind === "forget";
		changes.push({
			address: scrubAddress(resource.address, secrets),
			...action,
			...movedFrom && { movedFrom: scrubAddress(movedFrom, secrets) },
			...resource.change.importing && { imported: true },
			...typeof importId === "string" && { importId: secrets.scrub(importId) },
			...resource.deposed && { deposed: resource.deposed },
			...resource.action_reason && { reason: resource.action_reason },
			...stateOnly ? {
				attributes: [],
				unchanged: 0
			} : withoutPlanTime(attributesOf(resource, secrets), plan)
		});
	}
	return changes;
}
/** `plantimestamp()` would make every plan differ from the last. */
function withoutPlanTime(found, { timestamp }) {
	if (typeof timestamp !== "string" || timestamp.length < 20) return found;
	const timeless = (text) => text.replaceAll(timestamp, "(time of the plan)");
	for (const attribute of found.attributes) {
		if ("after" in attribute) attribute.after = timeless(attribute.after);
		if (attribute.kind !== "text") continue;
		for (const line of attribute.lines) if (line.kind === "add") line.text = timeless(line.text);
	}
	return found;
}
function actionOf(resource) {
	if (resource.mode === "ephemeral") return void 0;
	const actions = resource.change.actions.join();
	if (actions === "no-op") {
		if (resource.change.importing) return { kind: "import" };
		return previousAddress(resource) && !resource.deposed ? { kind: "move" } : void 0;
	}
	return ACTIONS.get(actions) ?? refuse(actions, resource.address);
}
function previousAddress({ address, previous_address }) {
	return previous_address === address ? void 0 : previous_address;
}
function outputChanges(plan, secrets) {
	return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
		const kind = change.actions.join();
		if (kind === "no-op") return [];
		if (kind !== "create" && kind !== "update" && kind !== "delete") return refuse(kind, `output.${name}`);
		const { before, after } = sidesOf(change, nameKind(name) === "secret");
		const attributes = diffValues(kind === "create" ? void 0 : before, kind === "delete" ? void 0 : after, [name], secrets);
		if (attributes.length === 0) attributes.push({
			path: [name],
			kind: "sensitive",
			what: "marked"
		});
		return [withoutPlanTime({
			name,
			kind,
			attributes
		}, plan)];
	});
}
function refuse(actions, address) {
	throw new UserError(`The plan has the action "${actions}" for ${address}, which this Plumbline does not know and will not guess at. Upgrade Plumbline.`);
}
// src/plan/learn-secrets.ts
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[A-Za-z])\S{8,}$/;
const MAY_NAME_A_SECRET = /pass|pwd|secret|token|key|credential|auth|connection|dsn|webhook/i;
const SHORT_DOCUMENT = 500;
const NO_SECRETS = new Secrets();
/** Adds every value that the plan marks as sensitive or keeps under a secret's name. */
function learnSecrets(plan, secrets) {
	const covered = /* @__PURE__ */ new Set();
	for (const resource of [...plan.resource_changes ?? [], ...plan.resource_drift ?? []]) {
		covered.add(resource.address);
		learnChange(resource.change, false, secrets);
	}
	for (const [name, change] of Object.entries(plan.output_changes ?? {})) learnChange(change, nameKind(name) === "secret", secrets);
	const declared = plan.configuration?.root_module?.variables;
	for (const [name, variable] of Object.entries(plan.variables ?? {})) learnVariable(name, variable?.value, declared?.[name]?.sensitive, secrets);
	for (const [name, output] of Object.entries(plan.prior_state?.values?.outputs ?? {})) learnVariable(name, output?.value, output?.sensitive, secrets);
	learnState(plan.prior_state?.values?.root_module, covered, secrets);
	for (const provider of Object.values(plan.configuration?.provider_config ?? {})) learnLiterals(provider?.expressions, secrets);
	learnModule(plan.configuration?.root_module, secrets);
}
function learnVariable(name, value, sensitive, secrets) {
	if (sensitive) learnAll(value, secrets);
	else learnNamed(value, nameKind(name) === "secret", secrets);
}
function learnChange(change, named, secrets) {
	const before = {
		value: change.before,
		marks: change.before_sensitive
	};
	const after = {
		value: change.after,
		marks: change.after_sensitive
	};
	learnMarked(before, after, secrets);
	learnMarked(after, before, secrets);
	learnNamed(change.before, named, secrets);
	if (change.actions[0] !== "no-op") learnNamed(change.after, named, secrets);
}
/** A mark on one side makes a secret of the other side too. */
function learnMarked(own, other, secrets) {
	const { marks } = own;
	if (marks === true) {
		learnAll(own.value, secrets);
		learnAll(other.value, secrets);
	} else if (typeof marks === "object" && marks !== null && hasMark(marks)) {
		const length = (side) => Array.isArray(side.value) ? side.value.length : -1;
		const twin = Array.isArray(marks) && (hasMark(other.marks) || length(own) !== length(other)) ? {} : other;
		const at = (side, step) => ({
			value: child(side.value, step),
			marks: child(side.marks, step)
		});
		for (const [step, mark] of Object.entries(marks)) if (mark) learnMarked(at(own, step), at(twin, step), secrets);
	}
}
function learnAll(value, secrets) {
	if (typeof value === "string") {
		secrets.add(exactDigits(value) ?? value);
		const document = parseEmbedded(value);
		learnNamed(document, false, secrets);
		learnRandomFields(document, secrets);
		if (document && value.length <= SHORT_DOCUMENT) learnAsPrinted(value, secrets);
	} else if (isSecretSized(value)) secrets.add(String(value));
	else if (typeof value === "object" && value !== null) for (const item of Object.values(value)) learnAll(item, secrets);
}
/**
* Another root may have printed a copy before the secret was known. The lines of a longer document
* are not learnt, as they would hide the same lines in every policy.
*/
function learnAsPrinted(document, secrets) {
	const printed = print(document, { secrets: NO_SECRETS });
	if (!printed.includes("\n") && /["\d]/.test(printed)) secrets.add(printed);
}
/** A secret manager's usual value is a flat object, whose fields are used one by one. */
function learnRandomFields(document, secrets) {
	if (!isObject(document)) return;
	for (const [key, field] of Object.entries(document)) if (typeof field === "string" && nameKind(key) !== "descriptive" && LOOKS_RANDOM.test(field)) secrets.add(field);
}
function learnNamed(value, named, secrets) {
	if (typeof value === "string") {
		if (named && couldBeSecret(value)) learnAll(value, secrets);
		else if (value.length > 8) learnText(value, secrets);
	} else if (typeof value === "number") {
		if (named) learnAll(value, secrets);
	} else if (Array.isArray(value)) for (const item of value) learnNamed(item, named, secrets);
	else if (isObject(value)) {
		for (const key in value) if (value[key]) learnNamed(value[key], isSecretEntry(value, key, named), secrets);
	}
}
function learnText(text, secrets) {
	secrets.addFoundIn(text);
	if (opensDocument(text) && MAY_NAME_A_SECRET.test(text)) learnNamed(parseEmbedded(text), false, secrets);
}
/** Data sources that were read during the plan are only in the prior state. */
function learnState(module, covered, secrets) {
	for (const resource of module?.resources ?? []) {
		learnMarked({
			value: resource.values,
			marks: resource.sensitive_values
		}, {}, secrets);
		if (!covered.has(resource.address)) learnNamed(resource.values, false, secrets);
	}
	for (const nested of module?.child_modules ?? []) learnState(nested, covered, secrets);
}
function learnModule(module, secrets) {
	for (const [name, variable] of Object.entries(module?.variables ?? {})) learnVariable(name, variable?.default, variable?.sensitive, secrets);
	for (const resource of module?.resources ?? []) learnLiterals(resource.expressions, secrets);
	for (const call of Object.values(module?.module_calls ?? {})) {
		for (const [name, expression] of Object.entries(call.expressions ?? {})) {
			const sensitive = call.module?.variables?.[name]?.sensitive;
			learnVariable(name, child(expression, "constant_value"), sensitive, secrets);
		}
		learnModule(call.module, secrets);
	}
}
/** Provider credentials and write-only arguments appear only as literals in the configuration. */
function learnLiterals(block, secrets) {
	if (Array.isArray(block)) for (const item of block) learnLiterals(item, secrets);
	if (!isObject(block)) return;
	for (const name in block) {
		const expression = block[name];
		if (Array.isArray(expression)) learnLiterals(expression, secrets);
		else if (name.endsWith("_wo")) learnAll(child(expression, "constant_value"), secrets);
		else if (nameKind(name) === "secret") learnNamed(child(expression, "constant_value"), true, secrets);
	}
}
// src/plan/describe.ts
/** The redacted account of a plan. Its secrets are added to `secrets` first. */
function describePlan(plan, secrets) {
	learnSecrets(plan, secrets);
	const changes = resourceChanges(plan, secrets);
	const outputs = outputChanges(plan, secrets);
	const onlyRefreshes = changes.length + outputs.length === 0 && isRefreshOnly(plan);
	return {
		engine: engineOf(plan),
		changes,
		outputs,
		diagnostics: caveats(plan, onlyRefreshes),
		otherEffects: onlyRefreshes || Boolean(plan.action_invocations?.length || plan.deferred_changes?.length)
	};
}
/** Such a plan lists no resource at all. OpenTofu does not say that it can be applied. */
function isRefreshOnly({ resource_drift, resource_changes, applyable }) {
	return Boolean(resource_drift?.length) && !resource_changes?.length && applyable !== false;
}
function engineOf(plan) {
	const version = plan.terraform_version;
	if (typeof version !== "string" || !/^[\w.+-]{1,40}$/.test(version)) return void 0;
	if (plan.applyable !== void 0) return {
		name: "terraform",
		version
	};
	return Object.values(plan.configuration?.provider_config ?? {}).some((provider) => provider.full_name?.startsWith("registry.opentofu.org/")) ? {
		name: "tofu",
		version
	} : { version };
}
function caveats(plan, onlyRefreshes) {
	const warnings = (plan.action_invocations ?? []).map(({ address }) => `Applying this plan invokes ${address ?? "an action"}`);
	if (onlyRefreshes) warnings.push("This plan only refreshes: applying it writes changes made elsewhere into the state");
	if (plan.deferred_changes?.length) warnings.push(`The engine deferred ${plan.deferred_changes.length} changes to a later plan; they are not shown`);
	else if (plan.complete === false && !plan.errored) warnings.push("This plan covers only part of the configuration, as with -target");
	return warnings.map((summary) => ({
		severity: "warning",
		summary
	}));
}
// src/plan/outside.ts
function describeRefresh(plan, secrets) {
	const read = new Set(plan.relevant_attributes?.map(({ resource }) => resource));
	const refresh = {
		deleted: /* @__PURE__ */ new Set(),
		changed: /* @__PURE__ */ new Map(),
		isReadElsewhere: false
	};
	for (const resource of liveDrift(plan)) {
		const address = scrubAddress(resource.address, secrets);
		if (resource.change.actions.includes("delete")) refresh.deleted.add(address);
		else refresh.changed.set(address, attributesOf(resource, secrets).attributes);
		refresh.isReadElsewhere ||= read.has(resource.address);
	}
	return refresh;
}
/** The outside changes to `addresses` as a plan that made them, so that rules can judge reality. */
function realityAsPlan(plan, addresses, secrets) {
	return {
		...plan,
		planned_values: plan.prior_state?.values ?? {},
		resource_changes: liveDrift(plan).filter(({ address }) => addresses.has(scrubAddress(address, secrets))),
		resource_drift: [],
		output_changes: {}
	};
}
function liveDrift(plan) {
	return (plan.resource_drift ?? []).filter(({ deposed, mode }) => !deposed && mode !== "data");
}
// src/policy/pack/hygiene-secrets.ts
const SWITCH = /^(?:create|enable|generate|has|is|manage|require|rotate|use)_/;
const HARMLESS_TYPE = /^"?(?:bool|number|list|set|map|tuple)\b/;
const POINTER = /\.(?:\w+_)?(?:arn|id|name)\}?"?$/;
const HARMLESS_EXPRESSION = /^(?:"\$\{)?(?:(?:nonsensitive|length|can)\(|!|\[)|^[^?]*[!=]=[^?]*$/;
function hasSecretName(name) {
	return nameKind(name) === "secret" && !SWITCH.test(name);
}
/** Whether a value is a switch, a number, or the address of a secret. */
function isHarmless(value) {
	if (typeof value === "string") return value !== "" && !couldBeSecret(value);
	return typeof value === "boolean" || typeof value === "number" || Array.isArray(value);
}
/** Whether an expression gives something about a secret, such as its ARN, and not the secret. */
function isAboutSecret(expression) {
	return POINTER.test(expression) || HARMLESS_EXPRESSION.test(expression);
}
/** An expression counts as set: it is for the engine to evaluate. */
function isSet(attribute) {
	if (!attribute || attribute.source === "null") return false;
	return ![
		false,
		"false",
		""
	].some((off) => attribute.literal === off);
}
/** `siblings` are the blocks of the same module. */
function isUnmarkedSecret(block, siblings) {
	const { type, labels, attributes } = block;
	if (!hasSecretName(labels[0] ?? "")) return false;
	if (isSet(attributes.get("sensitive")) || isSet(attributes.get("ephemeral"))) return false;
	if (type === "variable") return !isHarmlessVariable(block);
	const { literal, source = "" } = attributes.get("value") ?? {};
	const name = /^(?:"\$\{)?var\.([\w-]+)(?:\}")?$/.exec(source)?.[1];
	const variable = siblings.find((each) => each.type === "variable" && each.labels[0] === name);
	if (variable && isHarmlessVariable(variable)) return false;
	return !isHarmless(literal) && !isAboutSecret(source);
}
function isHarmlessVariable({ attributes }) {
	const type = attributes.get("type")?.source;
	const { literal, source = "" } = attributes.get("default") ?? {};
	if (type === void 0) return isHarmless(literal) || /^[[{]/.test(source);
	return HARMLESS_TYPE.test(type) || typeof literal === "string" && isHarmless(literal);
}
// src/policy/pack/hygiene-sources.ts
const LOCAL = /^\.\.?(?:[\\/]|$)/;
const GIT = /^(?:git::|git@|github\.com\/|bitbucket\.org\/)/;
const REGISTRY = /^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)?[\w-]+\/[\w-]+\/[a-z\d]+(?=$|\/\/)/i;
const PUBLIC_REGISTRY = /^registry\.(?:terraform\.io|opentofu\.org)\//;
const FIXED_REF = /^(?:[\da-f]{7,64}$|(?:refs\/)?tags\/)/i;
const BRANCH_PREFIX = /^(?:refs\/heads|feat|feature|fix|bugfix|hotfix|chore)\//i;
function parseModuleSource(source) {
	if (LOCAL.test(source)) return { kind: "local" };
	if (GIT.test(source)) {
		const [repository = "", query] = source.split("?");
		return {
			kind: "git",
			repository,
			ref: new URLSearchParams(query).get("ref") ?? ""
		};
	}
	const repository = REGISTRY.exec(source)?.[0].toLowerCase().replace(PUBLIC_REGISTRY, "");
	return repository ? {
		kind: "registry",
		repository
	} : { kind: "other" };
}
/** Only the remote knows a branch from a tag, so a name with a digit gets the benefit of the doubt. */
function refKind(ref) {
	if (ref === "") return "none";
	if (FIXED_REF.test(ref)) return "fixed";
	return BRANCH_PREFIX.test(ref) || !/\d/.test(ref) ? "branch" : "fixed";
}
/** Of a tag such as `v2`, `2.1.0` or `vpc-v2.1.0`. A year is no major version. */
function majorOfTag(ref) {
	const major = /(?:^|[/_-])(?:v|(?=\d+\.\d))(\d{1,3})(?:\.\d|$)/.exec(ref)?.[1];
	return major === void 0 ? void 0 : Number(major);
}
/** One spelling for a provider under both engines. */
function providerSource(written) {
	const source = written.toLowerCase().replace(PUBLIC_REGISTRY, "");
	if (source === "terraform") return "terraform.io/builtin/terraform";
	return source.includes("/") ? source : `hashicorp/${source}`;
}
/** One entry for each provider that is downloaded, at its first place, with all its constraints. */
function mergeProviders(uses) {
	const merged = /* @__PURE__ */ new Map();
	for (const use of uses) {
		if (use.source.startsWith("terraform.io/builtin/")) continue;
		const first = merged.get(use.source);
		merged.set(use.source, first ? {
			...first,
			version: `${first.version},${use.version}`
		} : use);
	}
	return merged;
}
// src/policy/pack/hygiene-files.ts
const USES_PROVIDER = /* @__PURE__ */ new Set([
	"provider",
	"resource",
	"data",
	"ephemeral"
]);
/** A module that is called twice is read once, under the address of its first call. */
async function declaredInFiles(modules, root) {
	const prefixes = /* @__PURE__ */ new Map([[root.dir, ""]]);
	const declared = {
		calls: [],
		providers: [],
		unmarkedSecrets: []
	};
	for (const [next, prefix] of prefixes) {
		const module = next === root.dir ? root : await modules.at(next);
		for (const call of localCalls(module)) if (!prefixes.has(call.dir)) prefixes.set(call.dir, `${prefix}module.${call.name}.`);
		declared.calls.push(...callsIn$1(module, prefix));
		declared.providers.push(...providersIn(module));
		declared.unmarkedSecrets.push(...unmarkedSecretsIn(module, prefix));
	}
	return declared;
}
/** The blocks of one type inside `terraform` blocks, with those of override files last. */
function settingsBlocks({ blocks }, type) {
	return blocks.filter((block) => block.type === "terraform").flatMap(({ file, blocks: inner }) => inner.filter((block) => block.type === type).map((block) => ({
		...block,
		file
	})));
}
function placeOf({ file, line }) {
	return {
		file,
		line
	};
}
function callsIn$1({ blocks }, prefix) {
	return blocks.flatMap((block) => {
		const source = textOf$1(block.attributes.get("source"));
		if (block.type !== "module" || !source) return [];
		const [name = ""] = block.labels;
		return {
			place: {
				...placeOf(block),
				address: `${prefix}module.${name}`
			},
			name,
			source,
			version: textOf$1(block.attributes.get("version"))
		};
	});
}
function providersIn(module) {
	const byName = /* @__PURE__ */ new Map();
	for (const { file, attributes } of settingsBlocks(module, "required_providers")) for (const [name, entry] of attributes) {
		const { line, entries } = entry;
		byName.set(name, {
			place: {
				file,
				line
			},
			source: providerSource(textOf$1(entries?.get("source")) || name),
			version: constraintOf(entries ? entries.get("version") : entry)
		});
	}
	for (const block of module.blocks) {
		if (!USES_PROVIDER.has(block.type)) continue;
		const name = localProviderName(block);
		const use = byName.get(name) ?? {
			place: placeOf(block),
			source: providerSource(name),
			version: ""
		};
		if (block.type === "provider") use.version += `,${constraintOf(block.attributes.get("version"))}`;
		byName.set(name, use);
	}
	return [...byName.values()];
}
function localProviderName({ type, labels: [label = ""], attributes }) {
	if (type === "provider") return label;
	return /[\w-]+/.exec(attributes.get("provider")?.source ?? "")?.[0] ?? label.replace(/_.*/, "");
}
function unmarkedSecretsIn({ blocks }, prefix) {
	return blocks.flatMap((block) => {
		const { type: kind, labels: [name = ""] } = block;
		if (kind !== "variable" && kind !== "output" || !isUnmarkedSecret(block, blocks)) return [];
		const address = `${prefix}${kind === "variable" ? "var" : kind}.${name}`;
		return {
			place: {
				...placeOf(block),
				address
			},
			kind,
			name
		};
	});
}
/** Empty for an attribute that is absent, and undefined for an expression. */
function textOf$1(attribute) {
	return attribute ? attribute.literal?.toString() : "";
}
/** An expression stays as written, so it makes the whole constraint unreadable and unjudged. */
function constraintOf(attribute) {
	return textOf$1(attribute) ?? attribute?.source ?? "";
}
// src/policy/pack/hygiene-stack.ts
/** A Stack in a root module's terms, where its components are module calls. */
async function stackAsModule(dir, modules) {
	const stack = await stackModule(dir, modules);
	const blocks = stack.blocks.flatMap((block) => {
		if (block.type === "component") return [{
			...block,
			type: "module"
		}];
		if (block.type !== "required_providers") return [];
		return [{
			...block,
			type: "terraform",
			attributes: /* @__PURE__ */ new Map(),
			blocks: [block]
		}];
	});
	return {
		...stack,
		blocks
	};
}
function withComponentAddresses({ calls, providers, unmarkedSecrets }) {
	const renamed = (item) => ({
		...item,
		place: {
			...item.place,
			address: item.place.address?.replace(/^module\./, "component.")
		}
	});
	return {
		calls: calls.map(renamed),
		providers,
		unmarkedSecrets: unmarkedSecrets.map(renamed)
	};
}
// src/policy/pack/hygiene-versions.ts
const CLAUSE = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+)((?:\.\d+)*)(?:[-+][\w.+-]+)?$/;
/** Undefined for a constraint that cannot be read, which the engine reports. */
function majorsOf(constraint) {
	const majors = {};
	for (const clause of clausesOf(constraint)) {
		const [, operator = "=", digits, rest = ""] = CLAUSE.exec(clause) ?? [];
		if (digits === void 0) return void 0;
		if (operator === "!=") continue;
		const major = Number(digits);
		if (!operator.startsWith("<")) majors.lowest = Math.max(majors.lowest ?? major, major);
		if (operator.startsWith(">")) continue;
		const last = operator === "<" && !/[1-9]/.test(rest) ? major - 1 : major;
		majors.highest = Math.min(majors.highest ?? last, last);
	}
	return majors;
}
function boundOf(constraint) {
	if (clausesOf(constraint).length === 0) return "none";
	const majors = majorsOf(constraint);
	return majors && (majors.highest === void 0 ? "lower" : "upper");
}
function clausesOf(constraint) {
	return constraint.split(",").map((clause) => clause.trim()).filter((clause) => clause !== "");
}
// src/policy/pack/locked-providers.ts
/** The entries of the lock file in `dir`, where there is one. */
async function lockedProviders({ tree }, dir) {
	const file = posix.join(dir, LOCK_FILE);
	const text = await readTextIn(tree, file);
	if (text === void 0) return [];
	const { blocks } = await parseFile(file, text, "configuration");
	return blocks.flatMap(({ type, labels: [source], line, attributes }) => {
		const version = attributes.get("version")?.literal;
		if (type !== "provider" || !source || typeof version !== "string") return [];
		return {
			source: providerSource(source),
			place: {
				file,
				line
			},
			version
		};
	});
}
// src/discover/locate.ts
/**
* Where the root in `dir` declares an address. For one inside a downloaded module, or one that is
* gone from a module, that is the nearest module call.
*/
async function locate(address, dir, modules) {
	let names = namesOf(address);
	let module = await modules.at(dir);
	let found;
	while (names[0] === "module") {
		const name = names[1] ?? "";
		found = blockOf(module, "module", [name]) ?? found;
		const call = localCalls(module).find((candidate) => candidate.name === name);
		if (!call) return found && {
			file: found.file,
			line: found.line
		};
		module = await modules.at(call.dir);
		names = names.slice(2);
	}
	const type = {
		data: "data",
		var: "variable",
		output: "output"
	}[names[0] ?? ""];
	found = (type ? blockOf(module, type, names.slice(1)) : blockOf(module, "resource", names)) ?? found;
	return found && {
		file: found.file,
		line: found.line
	};
}
function blockOf({ blocks }, type, labels) {
	return blocks.find((block) => block.type === type && block.labels.length === labels.length && block.labels.every((label, i) => label === labels[i]));
}
// src/policy/pack/dynamic-blocks.ts
async function dynamicBlocks(modules, root) {
	const found = {};
	const collect = async (dir, prefix, callers) => {
		if (callers.includes(dir)) return;
		const module = await modules.at(dir);
		for (const block of module.blocks) if (block.type === "resource" && hasDynamic(block)) found[prefix + block.labels.join(".")] = namesIn(block);
		for (const call of localCalls(module)) await collect(call.dir, `${prefix}module.${call.name}.`, [...callers, dir]);
	};
	await collect(root, "", []);
	return found;
}
function hasDynamic({ attributes, blocks }) {
	return attributes.has("dynamic") || blocks.some((block) => block.type === "dynamic" || hasDynamic(block));
}
function namesIn({ attributes, blocks }) {
	return mergeBlocks([...[...attributes].flatMap(argumentNames).map((name) => ({ [name]: {} })), ...blocks.map((block) => block.type === "dynamic" ? { [block.labels[0] ?? ""]: block.blocks.map(namesIn) } : { [block.type]: [namesIn(block)] })]);
}
function argumentNames([name, { entries }]) {
	return name === "dynamic" ? [...entries?.keys() ?? []] : [name];
}
// src/policy/pack/hygiene-plan.ts
/** Like the files, this leaves out what downloaded modules declare: it is not the user's to mend. */
function declaredInPlan(plan) {
	const root = plan.configuration?.root_module;
	const calls = callsIn(root, "");
	const local = calls.filter(({ source }) => parseModuleSource(source).kind === "local");
	const own = /* @__PURE__ */ new Set([void 0, ...local.map(({ place }) => place.address)]);
	return {
		calls,
		providers: providersInPlan(plan).filter(({ module }) => own.has(module)),
		unmarkedSecrets: [...unmarkedVariables(plan, root), ...unmarkedOutputs(plan, root)]
	};
}
function providersInPlan(plan) {
	return entriesOf(plan.configuration?.provider_config).flatMap(([, provider]) => {
		const name = textOf(provider.full_name) || textOf(provider.name);
		if (!name) return [];
		return {
			place: {},
			source: providerSource(name),
			version: textOf(provider.version_constraint),
			module: textOf(provider.module_address) || void 0
		};
	});
}
function callsIn(module, prefix) {
	return entriesOf(child(module, "module_calls")).flatMap(([name, call]) => {
		const address = `${prefix}module.${name}`;
		const source = textOf(call.source);
		const inner = parseModuleSource(source).kind === "local" ? callsIn(call.module, `${address}.`) : [];
		return [{
			place: { address },
			name,
			source,
			version: textOf(call.version_constraint)
		}, ...inner];
	});
}
function unmarkedVariables(plan, root) {
	return entriesOf(child(root, "variables")).flatMap(([name, variable]) => {
		const value = plan.variables?.[name]?.value;
		const isText = typeof value === "string" && !/^[\d.]+$/.test(value) && !isHarmless(value);
		if (variable.sensitive || !isText || value === variable.default || !hasSecretName(name)) return [];
		return {
			place: { address: `var.${name}` },
			kind: "variable",
			name
		};
	});
}
function unmarkedOutputs(plan, root) {
	return entriesOf(child(root, "outputs")).flatMap(([name, output]) => {
		if (output.sensitive || output.ephemeral || !hasSecretName(name)) return [];
		const reference = textOf(child(child(output.expression, "references"), 0));
		if (isHarmless(plan.output_changes?.[name]?.after) || isAboutSecret(reference)) return [];
		return {
			place: { address: `output.${name}` },
			kind: "output",
			name
		};
	});
}
function entriesOf(value) {
	return Object.entries(isObject(value) ? value : {}).filter((entry) => isObject(entry[1]));
}
function textOf(value) {
	return typeof value === "string" ? value : "";
}
// src/policy/pack/hygiene-state.ts
const STATE_FILE = /^(?:terraform\.tfstate\.d\/[^/]+\/|\.terraform\/)?[^/]*\.tfstate(?:(?:\.\d+)?\.backup)?$/;
/** Undefined for a partial block too, since what completes it may set anything. */
function s3Backend(root) {
	const backend = settingsBlocks(root, "backend").at(-1);
	if (backend?.labels[0] !== "s3") return void 0;
	const sets = (...names) => names.some((name) => isSet(backend.attributes.get(name)));
	if (!sets("bucket") || !sets("key")) return void 0;
	return {
		place: placeOf(backend),
		locks: sets("use_lockfile", "dynamodb_table"),
		encrypts: sets("encrypt", "kms_key_id", "sse_customer_key") || encryptsState(root),
		custom_endpoint: sets("endpoint", "endpoints")
	};
}
function trackedStateFiles(root, tracked) {
	if (encryptsState(root)) return [];
	const backend = settingsBlocks(root, "backend").at(-1);
	const path = backend?.labels[0] === "local" && backend.attributes.get("path")?.literal;
	const named = typeof path === "string" && posix.join(root.dir, path);
	const prefix = root.dir === "." ? "" : `${root.dir}/`;
	return [...tracked].filter((file) => file === named || file.startsWith(prefix) && STATE_FILE.test(file.slice(prefix.length)));
}
/** OpenTofu's own encryption. In JSON syntax the block is read as an attribute. */
function encryptsState(root) {
	return settingsBlocks(root, "encryption").length > 0 || root.blocks.some(({ type, attributes }) => type === "terraform" && attributes.has("encryption"));
}
// src/policy/pack/hygiene-upgrades.ts
/** `init` takes the newest version allowed. With no upper bound at the base, that was any. */
async function majorUpgrades(lockDir, codeIn, base, head) {
	const before = await dependenciesOf(base, await codeIn(base), lockDir);
	return [...await dependenciesOf(head, await codeIn(head), lockDir)].flatMap(([key, { lowest, highest, ...dependency }]) => {
		const [from, to] = [before.get(key)?.highest, highest ?? lowest];
		return from !== void 0 && to !== void 0 && to > from ? {
			...dependency,
			from,
			to
		} : [];
	});
}
async function dependenciesOf(modules, root, lockDir) {
	const { calls, providers } = await declaredInFiles(modules, root);
	const found = new Map(calls.flatMap(moduleDependency));
	for (const [name, { place, version }] of mergeProviders(providers)) found.set(name, {
		place,
		kind: "provider",
		name,
		...majorsOf(version)
	});
	for (const { source: name, place, version } of await lockedProviders(modules, lockDir)) {
		const major = majorsOf(version)?.highest;
		const declared = found.get(name);
		if (major === void 0 || major < (declared?.lowest ?? 0)) continue;
		const isRequired = declared?.lowest === major;
		found.set(name, {
			place: isRequired ? declared.place : place,
			kind: "provider",
			name,
			highest: major
		});
	}
	return found;
}
function moduleDependency({ place, name, source, version }) {
	const parsed = parseModuleSource(source);
	if (parsed.kind !== "git" && parsed.kind !== "registry") return [];
	const majors = parsed.kind === "git" ? { highest: majorOfTag(parsed.ref) } : majorsOf(version ?? "");
	return [[`${place.address} ${parsed.repository}`, {
		place,
		kind: "module",
		name,
		...majors
	}]];
}
// src/policy/pack/hygiene.ts
async function hygieneFacts(source) {
	const { dir, deployable, head, base, tracked, plan } = source;
	if (deployable?.kind === "stack") return stackFacts(source);
	if (deployable?.kind === "terragrunt") return unitFacts(source, deployable.codeDir);
	const root = await head.at(dir);
	if (root.files.length === 0) return plan ? declaredFacts(declaredInPlan(plan), plan) : {};
	const declared = await declaredInFiles(head, root);
	const facts = declaredFacts(declared, plan);
	facts.root = {
		place: settingsPlace(root),
		requires_version: requiresVersion(root)
	};
	facts.dynamic_blocks = await dynamicBlocks(head, dir);
	if (base) facts.upgrades = await majorUpgrades(dir, (modules) => modules.at(dir), base, head);
	if (!source.hasBackendConfig) facts.s3_backend = s3Backend(root);
	if (!tracked) return facts;
	facts.state_files = trackedStateFiles(root, tracked);
	if (mergeProviders([...declared.providers, ...plan ? providersInPlan(plan) : []]).size > 0 && root.files.some((file) => tracked.has(file))) {
		const committed = tracked.has(posix.join(dir, LOCK_FILE));
		facts.lock_file = {
			place: facts.root.place,
			committed
		};
	}
	return facts;
}
/** A Stack has no backend, and no `required_version`. */
async function stackFacts({ dir, head, base }) {
	const codeIn = (modules) => stackAsModule(dir, modules);
	const facts = declaredFacts(withComponentAddresses(await declaredInFiles(head, await codeIn(head))), void 0);
	if (base) facts.upgrades = await majorUpgrades(dir, codeIn, base, head);
	return facts;
}
/** Terragrunt may generate the backend, `required_version` and providers, so none is judged. */
async function unitFacts(source, codeDir) {
	const { dir, head, base, tracked, plan } = source;
	const code = await head.at(codeDir);
	const declared = await declaredInFiles(head, code);
	const facts = {
		...declaredFacts(declared, plan),
		providers: []
	};
	if (code.files.length > 0) facts.dynamic_blocks = await dynamicBlocks(head, codeDir);
	if (base) facts.upgrades = await majorUpgrades(dir, (modules) => modules.at(codeDir), base, head);
	if (!tracked) return facts;
	facts.state_files = trackedStateFiles({
		...code,
		dir
	}, tracked);
	const providers = mergeProviders([...declared.providers, ...plan ? providersInPlan(plan) : []]);
	const file = UNIT_FILES.map((name) => posix.join(dir, name)).find((path) => tracked.has(path));
	if (file && providers.size > 0) {
		const committed = tracked.has(posix.join(dir, LOCK_FILE));
		facts.lock_file = {
			place: {
				file,
				line: 1
			},
			committed
		};
	}
	return facts;
}
function declaredFacts(declared, plan) {
	const calls = declared.calls.map((call) => ({
		...call,
		source: parseModuleSource(call.source)
	}));
	const planned = mergeProviders(plan ? providersInPlan(plan) : []);
	return {
		git_modules: calls.flatMap(({ place, name, source }) => source.kind === "git" ? {
			place,
			name,
			ref: refKind(source.ref)
		} : []),
		registry_modules: calls.flatMap(({ place, name, source, version }) => source.kind === "registry" && version !== void 0 ? {
			place,
			name,
			bound: boundOf(version)
		} : []),
		providers: [...mergeProviders(declared.providers)].map(([name, { place, version }]) => ({
			place,
			name,
			bound: boundOf(`${version},${planned.get(name)?.version ?? ""}`)
		})),
		unmarked_secrets: declared.unmarkedSecrets
	};
}
function settingsPlace({ blocks, files }) {
	const settings = blocks.find(({ type }) => type === "terraform");
	return settings ? placeOf(settings) : {
		file: files[0],
		line: 1
	};
}
function requiresVersion({ blocks }) {
	return blocks.some(({ type, attributes }) => type === "terraform" && attributes.has("required_version"));
}
// src/commands/judging/inspect.ts
function subjectOf(plan, { root, file, deployable }) {
	const path = file?.replaceAll("\\", "/") ?? posix.join(root.dir, "plan.json");
	return {
		plan,
		root,
		codeDir: deployable?.codeDir ?? root.dir,
		file: {
			name: posix.basename(path),
			dir: posix.dirname(path)
		}
	};
}
function hygieneOf(plan, { root, hasBackendConfig, deployable }, code) {
	return hygieneFacts({
		dir: root.dir,
		...code,
		plan,
		hasBackendConfig,
		deployable
	});
}
async function packEvaluation(plan, hygiene, limits) {
	try {
		return {
			findings: await runPack(plan, hygiene, limits),
			diagnostics: []
		};
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		return {
			findings: [],
			diagnostics: [{
				severity: "error",
				summary: "The built-in rules did not run",
				detail: error.message
			}]
		};
	}
}
async function findingsOf(evaluations, { subject, root, rulebook }, { code, today }, context) {
	const found = evaluations.flatMap((evaluation) => evaluation?.findings ?? []);
	return judge(await placeFindings(found, subject, code, context), root, rulebook.gate.settings, today);
}
/** Ties each finding to its resource and line, and takes the secrets out. */
async function placeFindings(findings, { plan, codeDir }, code, { secrets }) {
	const addresses = new Set(findings.length > 0 ? plan.resource_changes?.map(({ address }) => address) : []);
	const placed = [];
	for (const finding of findings) {
		const address = finding.address && addresses.has(finding.address) ? finding.address : finding.file && finding.address || (addressIn(finding.message, addresses) ?? finding.address);
		const location = !finding.file && address ? await locate(address, codeDir, code.head) : void 0;
		placed.push({
			...finding,
			...location,
			...finding.file && { file: secrets.scrubKnown(finding.file) },
			...address && { address: addresses.has(address) ? scrubAddress(address, secrets) : secrets.scrub(address) },
			message: secrets.scrub(finding.message),
			...finding.waived && { waived: { reason: secrets.scrub(finding.waived.reason) } }
		});
	}
	return placed;
}
// src/commands/roots/open-plans.ts
const HEAP_SHARE = 1 / 16;
const inMemory = /* @__PURE__ */ new Set();
/** Starts `work` on a plan's JSON once the plans in memory leave room for it. */
async function whenThereIsRoom(path, work) {
	const bytes = path ? statSync(path, { throwIfNoEntry: false })?.size ?? 0 : 0;
	const total = () => [...inMemory].reduce((sum, plan) => sum + plan.bytes, bytes);
	while (inMemory.size > 0 && total() > getHeapStatistics().heap_size_limit * HEAP_SHARE) await Promise.race([...inMemory].map(({ ended }) => ended));
	const result = work();
	const plan = {
		bytes,
		ended: Promise.allSettled([result]).then(() => inMemory.delete(plan))
	};
	inMemory.add(plan);
	return result;
}
// src/commands/roots/conditions.ts
const SUMMARIES = /* @__PURE__ */ new Map([
	["check", "Check block assertion failed"],
	["var", "Invalid value for variable"],
	["output", "Module output value precondition failed"]
]);
const BLOCK_TYPES = /* @__PURE__ */ new Map([
	["check", "check"],
	["data", "data"],
	["ephemeral", "ephemeral"],
	["output", "output"],
	["var", "variable"]
]);
/** The engine reports these as it plans. Of a plan made elsewhere, only the JSON can tell. */
async function failedConditions(plan, dir, modules) {
	const diagnostics = [];
	const instances = (plan.checks ?? []).flatMap((check) => check.instances ?? []);
	for (const { status, address: place, problems } of instances) {
		if (status !== "fail") continue;
		const address = place?.to_display ?? "";
		const names = namesOf(address);
		const kind = names.find((name, i) => i % 2 === 0 && name !== "module") ?? "";
		const block = await blockAt(names, dir, modules);
		for (const detail of problems?.length ? problems.map(({ message = "" }) => String(message)) : [""]) diagnostics.push({
			severity: plan.errored && kind !== "check" ? "error" : "warning",
			summary: SUMMARIES.get(kind) ?? "Resource condition failed",
			...detail && { detail },
			...address && { address },
			...block && {
				file: block.file,
				line: lineOfCondition(block, detail)
			}
		});
	}
	return diagnostics;
}
/** For an address inside a downloaded module, that is the module call. */
async function blockAt([first = "", name, ...rest], dir, modules) {
	const module = await modules.at(dir);
	const find = (type, labels) => module.blocks.find((block) => block.type === type && block.labels.join() === labels.join());
	if (first === "module") {
		const call = localCalls(module).find((candidate) => candidate.name === name);
		return call ? blockAt(rest, call.dir, modules) : find("module", [name]);
	}
	const type = BLOCK_TYPES.get(first);
	return type ? find(type, [name, ...rest]) : find("resource", [first, name]);
}
/** A plan names the block and gives the message, which has to tell its conditions apart. */
function lineOfCondition(block, message) {
	const conditions = conditionsIn(block);
	const messageOf = ({ attributes }) => attributes.get("error_message")?.literal?.toString().trim();
	const computed = conditions.filter((condition) => messageOf(condition) === void 0);
	const written = conditions.filter((condition) => messageOf(condition) === message);
	const [only, another] = written.length > 0 ? written : computed;
	return (another ? void 0 : only?.attributes.get("condition")?.line) ?? block.line;
}
function conditionsIn({ blocks }) {
	return blocks.flatMap((inner) => inner.attributes.has("error_message") ? [inner] : conditionsIn(inner));
}
// src/commands/roots/read-root.ts
const PLAN_ERRORED = {
	severity: "error",
	summary: "The engine marked this plan as errored, so it is incomplete",
	detail: "The output of the step that made the plan says why. Mend that and plan again."
};
async function readRoot(source, run, { secrets, top }) {
	const plan = run.planJson ? await readPlanJson(run.planJson, source.file ?? `of ${source.root.name}`) : void 0;
	const diagnostics = [...run.diagnostics];
	if (plan && source.file) diagnostics.push(...await failedConditions(plan, source.root.dir, new Modules(diskTree(top))));
	const isStack = source.deployable?.kind === "stack";
	if ((!plan || plan.errored) && !isStack && !hasError(diagnostics)) diagnostics.push(PLAN_ERRORED);
	const given = new Secrets();
	for (const value of run.givenValues ?? []) given.add(value);
	const scrub = (all) => all.map((one) => scrubDiagnostic(scrubDiagnostic(one, secrets), given));
	return {
		source,
		plan: hasError(diagnostics) ? void 0 : plan,
		secrets,
		apply: run.apply,
		describe() {
			const described = plan && describePlan(plan, secrets);
			return {
				...buildRoot({
					...source.root,
					workspace: source.root.workspace ?? run.workspace
				}, {
					...described,
					engine: run.engine ?? described?.engine,
					diagnostics: scrub([
						...diagnostics,
						...described?.diagnostics ?? [],
						...run.tests?.diagnostics ?? []
					])
				}),
				...source.about,
				...isStack && { status: "skipped" },
				...run.provisional && { provisional: true },
				...run.tests?.counts && { tests: run.tests.counts }
			};
		},
		withDiagnostics: (root, more) => ({
			...root,
			status: hasError(more) ? "failed" : root.status,
			diagnostics: [...root.diagnostics, ...scrub(more)]
		})
	};
}
// src/commands/roots/parallel.ts
/** Gives each root's plan to `use`, several at a time. One root's fault does not hide the others' results. */
async function forEachPlan(sources, { concurrency }, { context, gates }, use) {
	checkRootCount(sources.length);
	const { secrets, log } = context;
	const minutes = gates.settings.config["timeout-minutes"];
	const together = concurrency > 1 && sources.length > 1;
	const isAlone = sources.length === 1;
	const running = /* @__PURE__ */ new Set();
	let done = 0;
	const showProgress = () => log.status?.(running.size > 0 ? `[${done}/${sources.length}] ${[...running].join(", ")}` : "");
	async function planOne(source) {
		const held = context.applying ? named(log, source.root.name) : holdBack(log);
		const timeout = AbortSignal.timeout(minutes * 6e4);
		const own = {
			...context,
			secrets: isAlone ? secrets : secretsOfEnvironment(context.env, secrets),
			log: together ? held.log : log,
			signal: AbortSignal.any([context.signal, timeout])
		};
		const failure = (summary) => ({ root: buildRoot(source.root, { diagnostics: [{
			severity: "error",
			summary
		}] }) });
		let result;
		try {
			return await source.open(own, async (run) => {
				if (!run.planJson && timeout.aborted) return failure(`The plan took longer than ${minutes} minutes and was stopped. Raise "timeout-minutes" in plumbline.yml, or split the root.`);
				result = await whenThereIsRoom(run.planJson, async () => use(await readRoot(source, run, {
					...context,
					secrets: own.secrets
				})));
				return result;
			});
		} catch (error) {
			if (context.applying) {
				if (!result) return failure(explain(error, secrets));
				log.warn(`Cannot clean up after ${source.root.name}: ${explain(error, secrets)}`);
				return result;
			}
			if (!(error instanceof UserError) || source.file && sources.length === 1) throw error;
			return failure(secrets.scrub(error.message));
		} finally {
			await held.release();
		}
	}
	const limit = pLimit(concurrency);
	const ends = /* @__PURE__ */ new Map();
	const lastInFolder = /* @__PURE__ */ new Map();
	async function inTurn(source) {
		const { name, dir } = source.root;
		if (together && source.deployable) await Promise.allSettled([lastInFolder.get(dir)]);
		const earlier = await Promise.all((source.after ?? []).flatMap((one) => ends.get(one) ?? []));
		return limit(async () => {
			running.add(name);
			showProgress();
			const root = source.instead?.(earlier.map((one) => one.root));
			const result = await (root ? Promise.resolve({ root }) : planOne(source)).finally(() => running.delete(name));
			done++;
			if (!isAlone) log.info(`[${done}/${sources.length}] ${name}: ${result.root.outcome ?? result.root.status}`);
			showProgress();
			return result;
		});
	}
	return (await Promise.allSettled(sources.map((source) => {
		const end = inTurn(source);
		ends.set(source.root.name, end);
		lastInFolder.set(source.root.dir, end);
		return end;
	}))).map((outcome) => {
		if (outcome.status === "rejected") throw outcome.reason;
		return sources.length > 1 ? {
			...outcome.value,
			root: scrubRoot(outcome.value.root, secrets)
		} : outcome.value;
	});
}
/** Writes one root's lines at once, each with its name. */
function named(target, name) {
	return {
		log: {
			info: (text) => target.info(`${name}: ${text}`),
			warn: (text) => target.warn(`${name}: ${text}`),
			group(title, work) {
				target.info(title);
				return work();
			}
		},
		release: async () => {}
	};
}
const writing = pLimit(1);
/** Keeps one root's lines until it ends, so that they do not mix with another's. */
function holdBack(target) {
	const top = [];
	let current = top;
	return {
		log: {
			info: (text) => void current.push(() => target.info(text)),
			warn: (text) => void current.push(() => target.warn(text)),
			async group(title, work) {
				const lines = [];
				top.push(() => target.group(title, async () => {
					for (const line of lines) line();
				}));
				current = lines;
				try {
					return await work();
				} finally {
					current = top;
				}
			}
		},
		release: () => writing(async () => {
			for (const line of top) await line();
		})
	};
}
// src/commands/roots/sources.ts
/** Only a command that passes `test` on runs tests, so an input meant for reviews starts none on a schedule. */
async function workloadOf(options, setting, { test = false } = {}) {
	if (options.plan.length > 0) {
		if (test) throw new UserError("\"test\" runs only in roots that Plumbline plans. Leave out either it or \"plan\".");
		return { sources: (await import("./chunk-given-plans.js")).givenPlans(options, setting.context) };
	}
	const { chosen, deleted } = await (await import("./chunk-select2.js")).selectRoots(options, setting);
	const roots = options.shard && split(chosen.map(({ name, deployable }) => ({
		name,
		size: deployable.size
	})), options.shard.count);
	const shard = options.shard && roots && {
		index: options.shard.index,
		roots
	};
	const all = chosen.map((root) => freshPlan(root, options, test));
	const isOwn = ({ root }) => !shard || Boolean(shard.roots[shard.index - 1]?.includes(root.name));
	return {
		sources: all.filter(isOwn),
		inOtherShards: all.filter((source) => !isOwn(source)),
		deletedRoots: deleted,
		shard
	};
}
function requestOf({ dir, workspace, varFiles, deployable }, options, top) {
	return {
		dir: resolve(top, dir),
		engine: options.engine,
		engineVersion: options["engine-version"],
		varFiles: varFiles.map((file) => resolve(top, file)),
		vars: options.var,
		backendConfig: options["backend-config"],
		workspace,
		planArgs: options["plan-args"],
		...deployable.kind === "terragrunt" && { terragrunt: { stackDir: deployable.generatedBy && resolve(top, deployable.generatedBy) } }
	};
}
function freshPlan(root, options, test = false) {
	const { name, dir, workspace, deployable, readBy } = root;
	const rerun = {
		...deployable.kind === "terragrunt" && { terragrunt: true },
		...root.varFiles.length > 0 && { varFiles: root.varFiles.map((file) => posix.relative(dir, file)) },
		...options.var.length > 0 && { vars: options.var.map((pair) => pair.slice(0, pair.indexOf("="))) }
	};
	return {
		root: {
			name,
			dir,
			workspace
		},
		deployable,
		hasBackendConfig: options["backend-config"].length > 0,
		about: {
			...readBy.length > 0 && { readBy },
			...Object.keys(rerun).length > 0 && { rerun },
			...deployable.stack && { stack: deployable.stack }
		},
		async open(context, use) {
			if (deployable.kind === "stack") return use({ diagnostics: [] });
			const [{ withPlan }, { givenInputs }, { learnSecretInputs }] = await Promise.all([
				import("./chunk-plan.js"),
				import("./chunk-arguments.js"),
				import("./chunk-variables.js")
			]);
			const request = {
				...requestOf(root, options, context.top),
				test
			};
			const given = givenInputs(request, context.env);
			for (const folder of /* @__PURE__ */ new Set([dir, deployable.codeDir])) await learnSecretInputs(resolve(context.top, folder), given, context.env, context.secrets);
			const givenValues = given.assignments.map(([, value]) => value);
			return withPlan(request, context, (run) => use({
				...run,
				givenValues
			}));
		}
	};
}
export { scrubAddress as C, hasMark as S, diffArrays as T, realityAsPlan as _, hygieneOf as a, learnSecrets as b, locate as c, stackAsModule as d, callsIn$1 as f, describeRefresh as g, parseModuleSource as h, findingsOf as i, lockedProviders as l, mergeProviders as m, workloadOf as n, packEvaluation as o, providersIn as p, forEachPlan as r, subjectOf as s, freshPlan as t, clausesOf as u, describePlan as v, scrubHints as w, sidesOf as x, isRefreshOnly as y };
