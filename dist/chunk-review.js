import { basename, dirname, join, resolve } from "node:path";
import { t as UserError } from "./chunk-errors.js";
import { n as isSecretEntry, r as nameKind, t as couldBeSecret } from "./chunk-names.js";
import { a as UNKNOWN_TEXT, c as quote, i as Secrets, l as buildReport, n as contextOf, o as printKey, r as HIDDEN, u as buildRoot } from "./chunk-context.js";
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { n as pathFrom, r as readText, t as isInside } from "./chunk-files.js";
import { t as configSchema } from "./chunk-config.js";
import { t as configFilesIn } from "./chunk-config-files.js";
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
/** For secrets that were learnt after the root was described: one root can read another's. */
function scrubRoot(root, secrets) {
	const scrubAll = (attributes) => attributes.map((attribute) => scrubAttribute(attribute, secrets));
	return {
		...root,
		changes: root.changes.map((change) => ({
			...change,
			address: scrubAddress(change.address, secrets),
			...change.movedFrom && { movedFrom: scrubAddress(change.movedFrom, secrets) },
			attributes: scrubAll(change.attributes)
		})),
		outputs: root.outputs.map((output) => ({
			...output,
			attributes: scrubAll(output.attributes)
		})),
		diagnostics: root.diagnostics.map((diagnostic) => scrubDiagnostic(diagnostic, secrets))
	};
}
function scrubAttribute(attribute, secrets) {
	const scrub = (text) => secrets.scrubKnown(text);
	const copy = { ...attribute };
	copy.path = copy.path.map((step, i) => i > 0 && typeof step === "string" ? scrub(step) : step);
	if (copy.within) copy.within = scrub(copy.within);
	if ("before" in copy) copy.before = scrub(copy.before);
	if ("after" in copy) copy.after = scrub(copy.after);
	if (copy.kind === "text") copy.lines = copy.lines.map((line) => line.kind === "fold" ? line : {
		...line,
		text: scrub(line.text)
	});
	return copy;
}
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
		for (const line of from.slice(start, start + count)) lines.push({
			kind,
			text: line.replace(/\0secret \d+\0/g, HIDDEN)
		});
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
const EXACT = "\udc00";
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function exactDigits(value) {
	return value.startsWith(EXACT) ? value.slice(1) : void 0;
}
/** `JSON.parse` that keeps long numbers exact. Lossless parsers take 13 times as long. */
function parseExact(text) {
	const longNumber = /[:,[]\s*(-?\d[\d.]{15,}(?:[eE][+-]?\d+)?)(?=\s*[,\]}])/g;
	let rewritten = "";
	let copied = 0;
	let quote = text.indexOf("\"");
	let inString = false;
	for (const match of text.matchAll(longNumber)) {
		const digits = match[1] ?? "";
		const end = match.index + match[0].length;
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
/** The object or list that a string holds, as IAM policies and container definitions do. */
function parseEmbedded(text) {
	if (!/^\s*[{[]/.test(text)) return void 0;
	try {
		const value = parseExact(text);
		return isTooDeep(value) ? void 0 : value;
	} catch {
		return;
	}
}
function isTooDeep(value, room = 200) {
	if (typeof value !== "object" || value === null) return false;
	if (room === 0) return true;
	if (Array.isArray(value)) return value.some((item) => isTooDeep(item, room - 1));
	for (const key in value) if (isTooDeep(value[key], room - 1)) return true;
	return false;
}
/** One step into a value or a tree of marks. Never follows a prototype. */
function child(parent, step) {
	if (typeof parent !== "object" || parent === null || !Object.hasOwn(parent, step)) return void 0;
	return parent[step];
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
	if (Array.isArray(json)) return json.map((item, i) => toValue(item, marksAt(marks, i), secretName));
	if (isObject(json)) return toEntries(json, marks, secretName);
	if (secretName && typeof json === "string" && couldBeSecret(json)) return new Hidden(json, false);
	return json ?? null;
}
function toEntries(json, marks, secretName) {
	const entries = /* @__PURE__ */ new Map();
	for (const key in json) entries.set(key, toValue(json[key], marksAt(marks, key), isSecretEntry(json, key, secretName)));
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
function sortedKeys(...maps) {
	return [...new Set(maps.flatMap((map) => [...map.keys()]))].sort();
}
/** Equal for equal values, whatever their marks. It holds secrets: compare it and drop it. */
function identityOf(value) {
	if (value === UNKNOWN) return "?";
	if (value instanceof Hidden) return value.identity();
	if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`;
	if (value instanceof Map) return `{${sortedKeys(value).map((key) => `${JSON.stringify(key)}:${identityOf(value.get(key) ?? null)}`).join()}}`;
	return JSON.stringify(value);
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
		if (twin !== void 0 && identityOf(twin) === identityOf(value)) equal++;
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
/** Writes a value as HCL, without its secrets. */
function print(value, options) {
	if (typeof value === "string") return printString(value, options);
	if (typeof value === "number") return options.secrets.scrub(String(value));
	if (value === UNKNOWN) return UNKNOWN_TEXT;
	if (value instanceof Hidden) return value.isNull ? "null" : HIDDEN;
	if (value instanceof Map) return printEntries(value, options);
	if (Array.isArray(value)) {
		const items = value.map((item) => print(item, options));
		return fitsOneLine(items) ? `[${items.join(", ")}]` : `[\n${indent(items.join(",\n"))},\n]`;
	}
	return String(value);
}
function printEntries(entries, options) {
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
			what: "value"
		});
		else if (wasMarked !== isMarked) this.#note(at, {
			kind: "sensitive",
			what: isMarked ? "marked" : "unmarked"
		});
	}
	#entries(before, after, at) {
		for (const key of sortedKeys(before, after)) {
			const old = before.get(key);
			const now = after.get(key);
			if (old !== now) this.compare(old, now, {
				path: [...at.path, this.#secrets.scrub(key)],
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
		this.changes.push({
			path,
			...change,
			...within && { within }
		});
	}
};
// src/plan/attributes.ts
function sidesOf(change, secretName = false) {
	const { before_sensitive: was, after_sensitive: is } = change;
	return {
		before: toValue(change.before, {
			own: was,
			other: is
		}, secretName),
		after: toValue(change.after, {
			own: is,
			other: was,
			unknown: change.after_unknown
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
	for (const forcing of resource.change.replace_paths ?? []) markForcing(attributes, forcing);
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
	const copy = (marks) => isObject(marks) && marks.output !== true && JSON.stringify(marks.input ?? {}).includes("true") ? {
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
function markForcing(attributes, forcing) {
	const meets = (path, steps) => path.every((step, i) => i >= steps.length || step === steps[i]);
	const exact = attributes.filter(({ path }) => meets(path, forcing));
	const firstIndex = forcing.findIndex((step) => typeof step !== "string");
	const upToList = firstIndex === -1 ? forcing : forcing.slice(0, firstIndex);
	const hits = exact.length > 0 ? exact : attributes.filter(({ path }) => meets(path, upToList));
	for (const attribute of hits) attribute.forcesReplacement = true;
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
		const stateOnly = action.kind === "move" || action.kind === "import" || action.kind === "forget";
		changes.push({
			address: scrubAddress(resource.address, secrets),
			...action,
			...movedFrom && { movedFrom: scrubAddress(movedFrom, secrets) },
			...resource.change.importing && { imported: true },
			...resource.deposed && { deposed: resource.deposed },
			...resource.action_reason && { reason: resource.action_reason },
			...stateOnly ? {
				attributes: [],
				unchanged: 0
			} : attributesOf(resource, secrets)
		});
	}
	return changes;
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
		return [{
			name,
			kind,
			attributes
		}];
	});
}
function refuse(actions, address) {
	throw new UserError(`The plan has the action "${actions}" for ${address}, which this Plumbline does not know and will not guess at. Upgrade Plumbline.`);
}
// src/plan/learn-secrets.ts
const SMALLEST_SECRET_NUMBER = 1e5;
const MAY_NAME_A_SECRET = /pass|pwd|secret|token|key|credential|auth|connection|dsn|webhook/i;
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
	learnMarked(change.before_sensitive, change.before, change.after, secrets);
	learnMarked(change.after_sensitive, change.after, change.before, secrets);
	learnNamed(change.before, named, secrets);
	if (change.actions[0] !== "no-op") learnNamed(change.after, named, secrets);
}
/** A mark on one side makes a secret of the other side too. */
function learnMarked(marks, own, other, secrets) {
	if (marks === true) {
		learnAll(own, secrets);
		learnAll(other, secrets);
	} else if (Array.isArray(marks)) {
		const twin = Array.isArray(own) && Array.isArray(other) && own.length === other.length ? other : null;
		for (const [i, mark] of marks.entries()) learnMarked(mark, child(own, i), child(twin, i), secrets);
	} else if (isObject(marks)) for (const key in marks) learnMarked(marks[key], child(own, key), child(other, key), secrets);
}
function learnAll(value, secrets) {
	if (typeof value === "string") {
		secrets.add(exactDigits(value) ?? value);
		learnNamed(parseEmbedded(value), false, secrets);
	} else if (typeof value === "number") {
		if (Math.abs(value) >= SMALLEST_SECRET_NUMBER) secrets.add(String(value));
	} else if (typeof value === "object" && value !== null) for (const item of Object.values(value)) learnAll(item, secrets);
}
function learnNamed(value, named, secrets) {
	if (typeof value === "string") {
		if (named && couldBeSecret(value)) learnAll(value, secrets);
		else if (value.length > 8) learnText(value, secrets);
	} else if (Array.isArray(value)) for (const item of value) learnNamed(item, named, secrets);
	else if (isObject(value)) for (const key in value) learnNamed(value[key], isSecretEntry(value, key, named), secrets);
}
function learnText(text, secrets) {
	secrets.addFoundIn(text);
	if (/^\s*[{[]/.test(text) && MAY_NAME_A_SECRET.test(text)) learnNamed(parseEmbedded(text), false, secrets);
}
/** Data sources that were read during the plan are only in the prior state. */
function learnState(module, covered, secrets) {
	for (const resource of module?.resources ?? []) {
		learnMarked(resource.sensitive_values, resource.values, null, secrets);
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
	return {
		engine: engineOf(plan),
		changes: resourceChanges(plan, secrets),
		outputs: outputChanges(plan, secrets),
		diagnostics: caveats(plan),
		otherEffects: Boolean(plan.action_invocations?.length || plan.deferred_changes?.length)
	};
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
function caveats(plan) {
	const warnings = (plan.action_invocations ?? []).map(({ address }) => `Applying this plan invokes ${address ?? "an action"}`);
	if (plan.deferred_changes?.length) warnings.push(`The engine deferred ${plan.deferred_changes.length} changes to a later plan; they are not shown`);
	else if (plan.complete === false && !plan.errored) warnings.push("This plan covers only part of the configuration, as with -target");
	return warnings.map((summary) => ({
		severity: "warning",
		summary
	}));
}
// src/settings/load-config.ts
const NAMES = ["plumbline.yml", "plumbline.yaml"];
/** Reads `given`, or else the nearest config file from `dir` up to `top`. All are absolute. */
async function loadConfig(given, dir, top) {
	const file = given ?? nearestConfig(dir, top);
	if (file === void 0) return {
		config: configSchema.parse({}),
		home: top
	};
	const shown = isInside(top, file) ? pathFrom(top, file) : file;
	if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UserError(`The config file ${shown} does not exist. Correct the path, or leave it out to use the defaults.`);
	const { parseConfig } = await import("./chunk-parse-config.js");
	return {
		config: parseConfig(shown, await readText(file)),
		home: homeOf(file, top)
	};
}
function nearestConfig(dir, top) {
	return NAMES.map((name) => join(dir, name)).find((file) => existsSync(file)) ?? (dir === top || !isInside(top, dir) ? void 0 : nearestConfig(dirname(dir), top));
}
function homeOf(file, top) {
	if (!isInside(top, file)) return top;
	const folder = dirname(file);
	return basename(folder) === ".github" ? dirname(folder) : folder;
}
// src/plan/parse.ts
const WRITE_IT = "Save a plan with \"plan -out=tfplan\", then write it with \"show -json tfplan\".";
/** Reads the output of `show -json`, and refuses anything else: it would pass for "no changes". */
function parsePlan(name, text) {
	const refuse = (cause) => new UserError(`Cannot read the plan ${name}: ${cause}`);
	let plan;
	try {
		plan = parseExact(withoutWrapperLines(text));
	} catch {
		throw refuse(whyNotJson(text));
	}
	const fault = isObject(plan) ? whyNotPlan(plan) ?? whyMalformed(plan) : `it is JSON, but no plan. ${WRITE_IT}`;
	if (fault) throw refuse(fault);
	return plan;
}
/** The wrapper of setup-terraform puts its command line before the JSON and debug lines after it. */
function withoutWrapperLines(text) {
	return text.startsWith("[command]") ? /^\{.*/m.exec(text)?.[0] ?? text : text;
}
const LOG_STREAM = `it is the log that "plan -json" prints, which lacks the values. ${WRITE_IT}`;
function whyNotJson(text) {
	const start = text.slice(0, 2e3);
	if (text.trim() === "") return `it is empty. Check that the step that writes it succeeded. ${WRITE_IT}`;
	if (start.includes("{\0")) return "it is saved as UTF-16, as \">\" does in Windows PowerShell. Save it as UTF-8.";
	if (/^\s*\{.*"@level"/.test(start)) return LOG_STREAM;
	if (/^\s*\{/.test(start)) return "its JSON is cut off or has other text in it. Write it again with \"show -json\", keeping log lines out of the file.";
	return `it is not JSON. The engine's text output cannot be reviewed. ${WRITE_IT}`;
}
function whyNotPlan(plan) {
	if ("@level" in plan) return LOG_STREAM;
	const hasPlan = "planned_values" in plan || "resource_changes" in plan || "output_changes" in plan;
	if (!hasPlan && ("lineage" in plan || "serial" in plan || "values" in plan)) return `it is a state, not a plan. ${WRITE_IT}`;
	if (typeof plan.format_version !== "string") return `it has no "format_version", so it is no plan. ${WRITE_IT}`;
	if (!/^[01]\.\d+$/.test(plan.format_version)) return `its format version is ${/^[\d.]{1,10}$/.test(plan.format_version) ? plan.format_version : "unknown"}, and this Plumbline reads 1.x. Upgrade Plumbline, or plan with an older engine.`;
	return hasPlan ? void 0 : `it holds no planned values; it may be an empty state. ${WRITE_IT}`;
}
function whyMalformed(plan) {
	const damaged = (part) => `its "${part}" is not as the engines write it. Pass the output of "show -json" unedited.`;
	for (const part of ["resource_changes", "resource_drift"]) {
		const list = plan[part] ?? [];
		if (!Array.isArray(list)) return damaged(part);
		const bad = list.findIndex((item) => !isResourceChange(item));
		if (bad !== -1) return damaged(`${part}[${bad}]`);
	}
	const outputs = plan.output_changes ?? {};
	if (!isObject(outputs) || !Object.values(outputs).every(isChange)) return damaged("output_changes");
	for (const part of [
		"variables",
		"prior_state",
		"configuration"
	]) if (!isObject(plan[part] ?? {})) return damaged(part);
	if (isTooDeep({
		...plan,
		planned_values: null
	})) return `it is nested more than 200 levels deep, which is the limit. Flatten the value, or keep it in a string.`;
}
function isResourceChange(item) {
	return isObject(item) && typeof item.address === "string" && isChange(item.change);
}
function isChange(change) {
	if (!isObject(change) || !Array.isArray(change.actions) || change.actions.length === 0) return false;
	const paths = change.replace_paths ?? [];
	return change.actions.every((a) => typeof a === "string") && Array.isArray(paths) && paths.every(Array.isArray);
}
// src/commands/plan-file.ts
const PLAN_LIMIT_MIB = 256;
/** `name` is what messages call the file. */
async function readPlanJson(path, name) {
	checkPlanFile(path, name);
	return parsePlan(name, await readText(path));
}
function checkPlanFile(path, name) {
	const found = statSync(path, { throwIfNoEntry: false });
	const refuse = (cause) => new UserError(`Cannot read the plan ${name}: ${cause}`);
	if (!found) throw refuse("it does not exist. Check the path, and that the step that writes it ran first.");
	if (!found.isFile()) throw refuse("it is not a regular file. Pass the file that \"plan -out\" or \"show -json\" wrote.");
	if (found.size > PLAN_LIMIT_MIB * 2 ** 20) throw refuse(`it is too large: ${Math.ceil(found.size / 2 ** 20)} MiB, and the limit is ${PLAN_LIMIT_MIB} MiB. Split the root into smaller ones.`);
}
/** What `plan -out` writes: a zip, OpenTofu's encrypted envelope, or a reference to a remote run. */
function isSavedPlan(path) {
	const head = Buffer.alloc(200);
	const file = openSync(path, "r");
	readSync(file, head);
	closeSync(file);
	return /^PK|^\{\s*"(?:meta|encrypted_data|remote_plan_format)"/.test(head.toString("latin1"));
}
// src/commands/sources.ts
async function planSources(options, config, context) {
	if (options.plan.length > 0) return givenPlans(options, context);
	const { listRoots } = await import("./chunk-roots.js");
	return (await listRoots(options, context.dir, context.top, config)).map((root) => freshPlan(root, options, context));
}
function freshPlan(root, options, context) {
	return {
		root,
		path: root.path,
		async open(use) {
			const [{ withPlan }, { givenInputs }, { learnSecretInputs }] = await Promise.all([
				import("./chunk-plan.js"),
				import("./chunk-arguments.js"),
				import("./chunk-variables.js")
			]);
			const request = {
				dir: root.path,
				engine: options.engine,
				engineVersion: options["engine-version"],
				varFiles: root.varFiles.map((file) => firstExisting(file, [
					root.path,
					context.dir,
					context.cwd
				])),
				vars: options.var,
				backendConfig: options["backend-config"],
				workspace: root.workspace,
				planArgs: options["plan-args"]
			};
			const given = givenInputs(request, context.env);
			await learnSecretInputs(root.path, given, context.env, context.secrets);
			const givenValues = given.assignments.map(([, value]) => value);
			return withPlan(request, context, (run) => use({
				...run,
				givenValues
			}));
		}
	};
}
function givenPlans(options, context) {
	const unused = [
		"roots",
		"var",
		"var-file",
		"plan-args"
	].find((name) => options[name].length > 0);
	if (unused) throw new UserError(`"${unused}" cannot change a plan that is already made. Leave out either it or "plan".`);
	const plans = [...new Map(options.plan.map((name) => [firstExisting(name, [context.cwd, context.dir]), name]))].map(([file, name]) => {
		checkPlanFile(file, name);
		return {
			file,
			name,
			path: folderOfPlan(file, context)
		};
	});
	return plans.map(({ file, name, path }) => {
		const dir = pathFrom(context.top, path);
		const ownsFolder = holdsConfiguration(path) && plans.filter((other) => other.path === path).length === 1;
		const sameName = plans.filter((other) => basename(other.file) === basename(file)).length > 1;
		const fileName = isInside(context.top, file) || sameName ? pathFrom(context.top, file) : basename(file);
		return {
			root: {
				name: ownsFolder ? dir : fileName,
				dir,
				workspace: options.workspace
			},
			path,
			file: name,
			async open(use) {
				if (!isSavedPlan(file)) return use({
					planJson: file,
					diagnostics: []
				});
				const { withSavedPlan } = await import("./chunk-plan.js");
				const { engine, "engine-version": engineVersion, "backend-config": backendConfig } = options;
				return withSavedPlan(file, {
					dir: path,
					engine,
					engineVersion,
					backendConfig
				}, context, use);
			}
		};
	});
}
/** A plan that lies in a root under the working directory belongs to that root. */
function folderOfPlan(file, { dir }) {
	return isInside(dir, file) && holdsConfiguration(dirname(file)) ? dirname(file) : dir;
}
function holdsConfiguration(folder) {
	return configFilesIn(folder).length > 0;
}
function firstExisting(file, [first, ...others]) {
	return [first, ...others].map((folder) => resolve(folder, file)).find(existsSync) ?? resolve(first, file);
}
// src/commands/review.ts
const PLAN_ERRORED = {
	severity: "error",
	summary: "The engine marked this plan as errored, so it is incomplete",
	detail: "The output of the step that made the plan says why. Mend that and plan again."
};
async function review(options, job) {
	const context = contextOf(options, job);
	const { secrets } = context;
	const sources = await planSources(options, await loadConfig(options.config && resolve(job.cwd, options.config), context.dir, context.top), context);
	const reviewed = [];
	for (const source of sources) {
		const root = await source.open((run) => reviewRoot(source, run, context)).catch((error) => {
			if (!(error instanceof UserError) || source.file && sources.length === 1) throw error;
			return buildRoot(source.root, { diagnostics: [{
				severity: "error",
				summary: secrets.scrub(error.message)
			}] });
		});
		reviewed.push({
			root,
			secretsKnown: secrets.size
		});
	}
	const roots = reviewed.map(({ root, secretsKnown }) => secretsKnown < secrets.size ? scrubRoot(root, secrets) : root);
	return buildReport(roots);
}
async function reviewRoot(source, run, { secrets }) {
	const plan = run.planJson ? await readPlanJson(run.planJson, source.file ?? `of ${source.root.name}`) : void 0;
	const described = plan && describePlan(plan, secrets);
	const diagnostics = [...run.diagnostics, ...described?.diagnostics ?? []];
	if ((!plan || plan.errored) && !diagnostics.some(({ severity }) => severity === "error")) diagnostics.push(PLAN_ERRORED);
	const given = new Secrets();
	for (const value of run.givenValues ?? []) given.add(value);
	return buildRoot({
		...source.root,
		workspace: source.root.workspace ?? run.workspace
	}, {
		...described,
		engine: run.engine ?? described?.engine,
		diagnostics: diagnostics.map((diagnostic) => scrubDiagnostic(scrubDiagnostic(diagnostic, secrets), given))
	});
}
export { review as t };
