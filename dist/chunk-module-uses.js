import { n as localCalls } from "./chunk-modules.js";
// src/policy/pack/module-uses.ts
/** The root and its local modules, each as often as it is called. */
async function moduleUses(modules, root) {
	const uses = [{
		module: root,
		prefix: "",
		callers: [root.dir]
	}];
	for (const { module, prefix, callers } of uses) for (const { name, dir } of localCalls(module)) {
		if (callers.includes(dir)) continue;
		uses.push({
			module: await modules.at(dir),
			prefix: `${prefix}module.${name}.`,
			callers: [...callers, dir]
		});
	}
	return uses;
}
export { moduleUses as t };
