import { n as split, t as shardCount } from "./chunk-shards.js";
import { a as plural } from "./chunk-phrases.js";
import { a as inertJson, c as prose, i as fence, l as visible, s as mermaidLabel } from "./chunk-escape.js";
import { r as stackText, t as deletedText } from "./chunk-notes.js";
import { r as table } from "./chunk-rules.js";
import { r as formatAmong } from "./chunk-options.js";
import { t as selectRoots } from "./chunk-select.js";
import { n as readSetting } from "./chunk-setting.js";
// src/render/discovery.ts
const DRAWN_EDGES = 200;
function renderDiscovery(discovery, format) {
	if (format === "json") return inertJson(discovery);
	const graph = mermaid(discovery);
	if (format === "mermaid") return `${graph.join("\n")}\n`;
	const { roots, deletedRoots } = discovery;
	const rows = roots.map(({ name, reason, readBy, stack }) => {
		return [name, [
			`It ${reason}.`,
			readBy.length > 0 && `Its outputs are read by ${readBy.join(", ")}.`,
			stack && stackText(stack)
		].filter(Boolean).join(" ")];
	});
	const escape = format === "markdown" ? prose : visible;
	return `${[
		table(["Root", "Why"], rows, format),
		...deletedRoots.map((dir) => `Warning: ${escape(`${dir} ${deletedText}`)}`),
		format === "markdown" && roots.length > 0 && graph.length <= DRAWN_EDGES && fence("mermaid", graph),
		plural(roots.length, "root")
	].filter(Boolean).join("\n\n")}\n`;
}
/** Roots are boxes and modules are rounded. A dotted arrow reads outputs. */
function mermaid({ roots }) {
	const ids = /* @__PURE__ */ new Map();
	const nodes = [];
	const idOf = (dir, isRoot) => {
		let id = ids.get(dir);
		if (id === void 0) {
			id = `n${ids.size}`;
			ids.set(dir, id);
			const label = mermaidLabel(dir);
			nodes.push(`  ${id}${isRoot ? `[${label}]` : `(${label})`}`);
		}
		return id;
	};
	for (const { dir } of roots) idOf(dir, true);
	const edges = roots.flatMap(({ dir, calls, dependsOn, readBy }) => [
		...calls.map(([from, to]) => `  ${idOf(from, false)} --> ${idOf(to, false)}`),
		...dependsOn.map((source) => `  ${idOf(dir, true)} -.-> ${idOf(source, true)}`),
		...readBy.map((reader) => `  ${idOf(reader, true)} -.-> ${idOf(dir, true)}`)
	]);
	return [
		"flowchart LR",
		...nodes,
		...new Set(edges)
	];
}
// src/commands/discover.ts
async function discover(options, job) {
	const { chosen, deleted } = await selectRoots(options, await readSetting(options, job));
	const count = options.shard?.count ?? shardCount(chosen.length, options.shards);
	const shards = split(chosen.map(({ name, deployable }) => ({
		name,
		size: deployable.size
	})), count);
	const own = options.shard && new Set(shards[options.shard.index - 1]);
	return {
		roots: chosen.filter(({ name }) => !own || own.has(name)).map(({ name, dir, workspace, reason, readBy, deployable: { kind, calls, dependsOn, stack } }) => ({
			name,
			dir,
			...workspace && { workspace },
			kind,
			reason,
			calls,
			dependsOn,
			readBy,
			...stack && { stack }
		})),
		deletedRoots: deleted,
		shards
	};
}
async function printDiscovery(options, job) {
	const format = formatAmong(options, [
		"text",
		"markdown",
		"json",
		"mermaid"
	]);
	return {
		output: renderDiscovery(await discover(options, job), format),
		exitCode: 0
	};
}
export { printDiscovery as n, renderDiscovery as r, discover as t };
