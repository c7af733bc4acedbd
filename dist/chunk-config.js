import { t as __commonJSMin } from "./chunk-rolldown-runtime.js";
import { c as strictObject, g as NEVER, i as number, l as string, n as array, r as boolean, s as record, u as union } from "./chunk-schemas.js";
import { t as choice } from "./chunk-options.js";
// src/settings/nearest.ts
var import_fastest_levenshtein = (/* @__PURE__ */ __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = /* @__PURE__ */ new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
})))();
function didYouMean(wrong, valid) {
	return `Did you mean "${(0, import_fastest_levenshtein.closest)(wrong.slice(0, 100).toLowerCase(), valid)}"?`;
}
// src/settings/date.ts
const MONTHS = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
/** A day as people write it, read to YYYY-MM-DD. One that could mean two days is refused. */
const day = union([string(), number()]).transform((given, context) => {
	const text = String(given).trim();
	const [only, other] = new Set(readings(text).flatMap(toIsoDay));
	if (only && !other) return only;
	const why = only ? `could be ${only} or ${other}` : "is not a date";
	context.addIssue(`"${text.slice(0, 40)}" ${why}. Write it as YYYY-MM-DD`);
	return NEVER;
});
function readings(text) {
	const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d.*)?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
	if (yearFirst) return [[
		yearFirst[1],
		yearFirst[2],
		yearFirst[3]
	]];
	const [, first, second, year] = /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d{4})$/i.exec(text) ?? [];
	return [[
		year,
		first,
		second
	], [
		year,
		second,
		first
	]];
}
function toIsoDay([year, month = "", dayOfMonth]) {
	const index = /^\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.slice(0, 3).toLowerCase());
	const date = new Date(Date.UTC(Number(year), index, Number(dayOfMonth)));
	return date.getUTCMonth() === index && date.getUTCDate() === Number(dayOfMonth) ? [date.toISOString().slice(0, 10)] : [];
}
// src/settings/config.ts
const text = string().trim().min(1, "must not be empty");
const name = union([text, number().transform(String)], "expected a name");
const listOf = (item) => array(item).nullish().transform((items) => items ?? []);
const section = (schema) => schema.nullish().transform((value) => value ?? schema.parse({}));
const waiver = strictObject({
	rule: text,
	address: text.optional(),
	root: text.optional(),
	reason: text,
	expires: day.optional()
}).refine(({ address, root }) => address ?? root, "it needs an \"address\" or a \"root\" to waive");
const policy = strictObject({
	paths: array(text).nullish(),
	data: listOf(text),
	rules: record(text, choice([
		"deny",
		"warn",
		"off"
	])).nullish().transform((rules) => rules ?? {}),
	waivers: listOf(waiver),
	"allow-self-override": boolean().default(false),
	"timeout-seconds": number().positive().max(3600).default(60)
});
const configSchema = strictObject({
	roots: listOf(strictObject({
		dir: text,
		workspaces: listOf(name),
		"var-files": listOf(text)
	})),
	exclude: listOf(text),
	policy: section(policy)
});
export { didYouMean as n, configSchema as t };
