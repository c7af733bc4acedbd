import { basename, dirname } from "node:path";
import { r as configFilesIn } from "./chunk-config-files.js";
import { t as UserError } from "./chunk-errors.js";
import { a as pathFrom, i as isInside, n as findIn } from "./chunk-files.js";
import { n as isSavedPlan, t as checkPlanFile } from "./chunk-plan-file.js";
// src/commands/roots/given-plans.ts
/** The plans that an earlier step made. */
function givenPlans(options, context) {
	const unused = [
		"roots",
		"var",
		"var-file",
		"plan-args"
	].find((name) => options[name].length > 0) ?? (options.shard && "shard");
	if (unused) throw new UserError(`"${unused}" cannot change a plan that is already made. Leave out either it or "plan".`);
	const plans = [...new Map(options.plan.map((name) => [findIn(name, [context.cwd, context.dir]), name]))].map(([file, name]) => {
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
			file: name,
			hasBackendConfig: true,
			async open(ownContext, use) {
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
				}, ownContext, use);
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
export { givenPlans };
