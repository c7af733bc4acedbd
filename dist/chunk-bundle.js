import { t as UserError } from "./chunk-errors.js";
import { c as stringifyExact, r as isObject, s as parseExact } from "./chunk-json.js";
import { a as spell, i as severityOf, n as isRuleName, o as FORBIDDEN, r as judge, t as RULE_NAMES } from "./chunk-conventions.js";
import { n as mergeData } from "./chunk-data.js";
import { n as PLATFORMS, r as describeMissingInput } from "./chunk-platforms.js";
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { n as inspectWasm, t as evaluateWasm } from "./chunk-run.js";
// node_modules/nanotar/dist/index.mjs
const tarItemTypeMap = {
	"0": "file",
	"1": "hardLink",
	"2": "symbolicLink",
	"3": "characterDevice",
	"4": "blockDevice",
	"5": "directory",
	"6": "fifo",
	"7": "contiguousFile",
	"g": "globalExtendedHeader",
	"x": "extendedHeader",
	"D": "gnuDirectory",
	"I": "gnuInodeMetadata",
	"K": "gnuLongLinkName",
	"L": "gnuLongFileName",
	"N": "gnuOldLongFileName",
	"M": "gnuMultiVolume",
	"S": "gnuSparseFile",
	"E": "gnuExtendedSparse",
	"A": "solarisAcl",
	"V": "solarisVolumeLabel",
	"X": "solarisOldExtendedHeader"
};
function parseTar(data, opts) {
	const buffer = data.buffer || data;
	const files = [];
	let offset = 0;
	let nextExtendedHeader;
	let globalExtendedHeader;
	while (offset < buffer.byteLength - 512) {
		let name = _readString(buffer, offset, 100);
		if (name.length === 0) break;
		if (nextExtendedHeader) {
			const longName = nextExtendedHeader.path || nextExtendedHeader.linkpath;
			if (longName) name = longName;
		}
		const mode = _readString(buffer, offset + 100, 8).trim();
		const uid = Number.parseInt(_readString(buffer, offset + 108, 8));
		const gid = Number.parseInt(_readString(buffer, offset + 116, 8));
		const size = _readNumber(buffer, offset + 124, 12);
		const seek = 512 + 512 * Math.trunc(size / 512) + (size % 512 ? 512 : 0);
		const mtime = _readNumber(buffer, offset + 136, 12);
		const _type = _readString(buffer, offset + 156, 1) || "0";
		const type = tarItemTypeMap[_type] || _type;
		switch (type) {
			case "extendedHeader":
			case "globalExtendedHeader": {
				const headers = _parseExtendedHeaders(new Uint8Array(buffer, offset + 512, size));
				if (type === "extendedHeader") nextExtendedHeader = headers;
				else {
					nextExtendedHeader = void 0;
					globalExtendedHeader = {
						...globalExtendedHeader,
						...headers
					};
				}
				offset += seek;
				continue;
			}
			case "gnuLongFileName":
			case "gnuOldLongFileName":
			case "gnuLongLinkName":
				nextExtendedHeader = { path: _readString(buffer, offset + 512, size) };
				offset += seek;
				continue;
		}
		const user = _readString(buffer, offset + 265, 32);
		const group = _readString(buffer, offset + 297, 32);
		name = _sanitizePath(name);
		const meta = {
			name,
			type,
			size,
			attrs: {
				...globalExtendedHeader,
				...nextExtendedHeader,
				mode,
				uid,
				gid,
				mtime,
				user,
				group
			}
		};
		nextExtendedHeader = void 0;
		if (opts?.filter && !opts.filter(meta)) {
			offset += seek;
			continue;
		}
		if (opts?.metaOnly) {
			files.push(meta);
			offset += seek;
			continue;
		}
		const data2 = size === 0 ? void 0 : new Uint8Array(buffer, offset + 512, size);
		files.push({
			...meta,
			data: data2,
			get text() {
				return new TextDecoder().decode(this.data);
			}
		});
		offset += seek;
	}
	return files;
}
function _sanitizePath(path) {
	let normalized = path.replace(/\\/g, "/");
	normalized = normalized.replace(/^[a-zA-Z]:\//, "");
	normalized = normalized.replace(/^\/+/, "");
	const hasLeadingDotSlash = normalized.startsWith("./");
	const parts = normalized.split("/");
	const resolved = [];
	for (const part of parts) if (part === "..") resolved.pop();
	else if (part !== "." && part !== "") resolved.push(part);
	let result = resolved.join("/");
	if (hasLeadingDotSlash && !result.startsWith("./")) result = "./" + result;
	if (path.endsWith("/") && !result.endsWith("/")) result += "/";
	return result;
}
function _readString(buffer, offset, size) {
	const view = new Uint8Array(buffer, offset, size);
	const i = view.indexOf(0);
	return new TextDecoder().decode(i === -1 ? view : view.slice(0, i));
}
function _readNumber(buffer, offset, size) {
	const view = new Uint8Array(buffer, offset, size);
	let str = "";
	for (let i = 0; i < size; i++) str += String.fromCodePoint(view[i]);
	return Number.parseInt(str, 8);
}
function _parseExtendedHeaders(data) {
	const dataStr = new TextDecoder().decode(data);
	const headers = {};
	for (const line of dataStr.split("\n")) {
		const s = line.split(" ")[1]?.split("=");
		if (s) headers[s[0]] = s[1];
	}
	return headers;
}
// src/policy/wasm/archive.ts
const BUILD_COMMAND = "\"opa build -t wasm -e main/deny policy\"";
async function readArchive({ path, shown }) {
	const bytes = await readFile(path);
	const archive = path.endsWith(".wasm") ? {
		wasm: bytes,
		data: {}
	} : unpack(bytes);
	if (archive?.wasm.toString("latin1", 0, 4) === "\0asm") return archive;
	throw new UserError(`${shown} is not a wasm bundle. Build it with ${BUILD_COMMAND}.`);
}
function unpack(bytes) {
	try {
		const files = parseTar(new Uint8Array(gunzipSync(bytes)));
		const named = (wanted) => files.find(({ name }) => name === wanted);
		const data = parseExact(named("data.json")?.text ?? "{}");
		return {
			wasm: Buffer.from(named("policy.wasm")?.data ?? []),
			data: isObject(data) ? data : {}
		};
	} catch {
		return;
	}
}
// src/policy/wasm/builtins.ts
const HOST_DIFFERS = [
	"sprintf",
	"regex.split",
	"yaml.is_valid",
	"yaml.marshal",
	"yaml.unmarshal"
];
const PROVIDED = /* @__PURE__ */ new Set([...HOST_DIFFERS, "json.is_valid"]);
const COMPILED_DIFFERS = {
	"json.marshal": "opa_json_marshal",
	"object.keys": "builtin_object_keys",
	replace: "opa_strings_replace"
};
/** opa-wasm would throw only once a plan reached the call. */
function requireBuiltins(shown, needed) {
	const lacking = needed.filter((name) => !PROVIDED.has(name)).sort();
	const forbidden = lacking.find((name) => FORBIDDEN.has(name));
	if (forbidden) throw new UserError(`${shown}: ${forbidden} is forbidden in policies, because ${FORBIDDEN.get(forbidden)}. Pass what the rule needs as data.`);
	if (lacking.length === 0) return;
	throw new UserError(`${shown} needs ${lacking.join(", ")}, which opa-wasm lacks. Give the Rego files instead of the bundle.`);
}
function builtinWarnings(shown, wasm, needed) {
	const compiled = Object.entries(COMPILED_DIFFERS).filter(([, symbol]) => wasm.includes(symbol));
	const used = [...HOST_DIFFERS.filter((name) => needed.includes(name)), ...compiled.map(([name]) => name)];
	if (used.length === 0) return [];
	return [{
		severity: "warning",
		summary: `The bundle uses ${used.sort().join(", ")}, which can give other results in wasm than in opa`,
		detail: "A denial can be lost that way. Give the Rego files instead of the bundle.",
		file: shown
	}];
}
// src/policy/wasm/entrypoints.ts
function pathOf(entrypoint) {
	return entrypoint.split("/").map(decodeURIComponent);
}
function isQueried(name) {
	return isRuleName(name) || name === "exception";
}
/** An entrypoint names a rule, as `main/deny` does, or the package that holds rules. */
function documentsOf(entrypoints, values) {
	const documents = entrypoints.flatMap((entrypoint) => {
		const path = pathOf(entrypoint);
		const name = path.at(-1) ?? "";
		const value = values.get(entrypoint);
		if (isQueried(name)) return [{
			package: path.slice(0, -1),
			name,
			value
		}];
		return Object.entries(isObject(value) ? value : {}).filter(([key]) => isQueried(key)).map(([key, member]) => ({
			package: path,
			name: key,
			value: member
		}));
	});
	return [...new Map(documents.map((one) => [nameOf(one), one])).values()];
}
function nameOf(document) {
	return spell([...document.package, document.name]);
}
/** Rules of packages below an entrypoint. They are not run, since a helper's object looks alike. */
function nestedRules(values) {
	const below = (path, value) => Object.entries(isObject(value) ? value : {}).flatMap(([key, member]) => isRuleName(key) && Array.isArray(member) ? [[...path, key]] : below([...path, key], member));
	const run = new Set(documentsOf([...values.keys()], values).map(nameOf));
	return [...values].flatMap(([entrypoint, value]) => below(pathOf(entrypoint), value)).filter((path) => !run.has(spell(path)));
}
// src/policy/wasm/wrappers.ts
/**
* The keys under which a bundle may expect the plan, and those that it may read in vain. A bundle
* keeps no source of its entrypoints, so this goes by the strings in the module.
*/
function inputKeysOf(wasm) {
	const mentions = (key) => wasm.includes(`\0${key}\0`);
	return {
		wrappers: PLATFORMS.map(({ wrapper }) => wrapper).filter(mentions),
		missing: PLATFORMS.map(({ context }) => context).filter(mentions)
	};
}
function wrap(plan, wrappers) {
	return {
		...plan,
		...Object.fromEntries(wrappers.map((key) => [key, plan]))
	};
}
// src/policy/wasm/bundle.ts
const LOAD_TIMEOUT_MS = 3e4;
async function loadBundle(bundle, settings, signal) {
	const { shown } = bundle;
	const archive = await readArchive(bundle);
	const { wasm } = archive;
	const data = mergeData(settings.data, archive.data, shown);
	const limits = {
		timeoutMs: LOAD_TIMEOUT_MS,
		signal
	};
	const { entrypoints, builtins } = await naming(shown, inspectWasm(wasm, limits));
	requireBuiltins(shown, builtins);
	const onEmptyInput = await naming(shown, evaluateWasm(wasm, "{}", {
		...limits,
		data,
		entrypoints
	}));
	const rules = documentsOf(entrypoints, onEmptyInput).filter(({ name }) => isRuleName(name));
	if (rules.length === 0) throw new UserError(`There are no rules in ${shown}: its entrypoints are ${entrypoints.join(", ")}. Build it with an entrypoint for each rule named ${RULE_NAMES}, as in ${BUILD_COMMAND}.`);
	const { wrappers, missing } = inputKeysOf(wasm);
	const warnings = [
		...builtinWarnings(shown, wasm, builtins),
		...missing.map((key) => warning(shown, describeMissingInput(key))),
		...nestedRules(onEmptyInput).map((path) => warning(shown, describeNested(path)))
	];
	return {
		rules: rules.map((rule) => ({
			rule: nameOf(rule),
			severity: severityOf(rule.name),
			description: shown,
			builtin: false
		})),
		async evaluate({ plan, file }) {
			const { findings, diagnostics } = await evaluateWasm(wasm, stringifyExact(wrap(plan, wrappers)), {
				entrypoints,
				data: {
					...data,
					conftest: { file }
				},
				timeoutMs: settings.timeoutMs,
				signal
			}).then((values) => judgeDocuments(shown, documentsOf(entrypoints, values)), (error) => failed(shown, error));
			return {
				findings,
				diagnostics: [...diagnostics, ...warnings]
			};
		},
		close: async () => {}
	};
}
function judgeDocuments(file, documents) {
	const values = new Map(documents.map((document) => [nameOf(document), document.value]));
	return judge(documents.filter(({ name }) => isRuleName(name)).map((rule) => ({
		...rule,
		file,
		exception: values.get(spell([...rule.package, "exception"]))
	})));
}
function failed(file, error) {
	if (!(error instanceof UserError)) throw error;
	return {
		findings: [],
		diagnostics: [{
			severity: "error",
			summary: `${file} gave no result`,
			detail: error.message,
			file
		}]
	};
}
function warning(file, text) {
	return {
		severity: "warning",
		...text,
		file
	};
}
function describeNested(path) {
	return {
		summary: `${spell(path)} is not an entrypoint of the bundle, so it is never run`,
		detail: `Build the bundle with "-e ${path.join("/")}" as well.`
	};
}
async function naming(shown, work) {
	try {
		return await work;
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		throw new UserError(`Cannot load ${shown}, which should come from ${BUILD_COMMAND}. ${error.message}`);
	}
}
export { loadBundle };
