import { readdirSync } from "node:fs";
// src/discover/config-files.ts
function isConfigFile(name) {
	return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/.test(name);
}
function configFilesIn(dir) {
	return readdirSync(dir, { withFileTypes: true }).filter((entry) => !entry.isDirectory() && isConfigFile(entry.name)).map(({ name }) => name).sort();
}
const UNIT_FILES = ["terragrunt.hcl", "terragrunt.hcl.json"];
const UNIT_STACK_FILE = "terragrunt.stack.hcl";
function isDeploymentFile(name) {
	return name.endsWith(".tfdeploy.hcl");
}
function isStackFile(name) {
	return /\.tf(?:component|stack|deploy)\.hcl$/.test(name);
}
function isVarFile(name) {
	return /\.tfvars(?:\.json)?$/.test(name);
}
/** One that the engine loads without being told to. */
function isAutoVarFile(name) {
	return /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name);
}
/** Whether a folder's file names show configuration of any kind: plain, Terragrunt or Stack. */
function holdsRoot(names) {
	return names.some((name) => isConfigFile(name) || isStackFile(name) || UNIT_FILES.includes(name) || name === "terragrunt.stack.hcl");
}
export { isAutoVarFile as a, isStackFile as c, holdsRoot as i, isVarFile as l, UNIT_STACK_FILE as n, isConfigFile as o, configFilesIn as r, isDeploymentFile as s, UNIT_FILES as t };
