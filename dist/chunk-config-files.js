import { readdirSync } from "node:fs";
// src/discover/config-files.ts
function isConfigFile(name) {
	return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/.test(name);
}
function configFilesIn(dir) {
	return readdirSync(dir, { withFileTypes: true }).filter((entry) => !entry.isDirectory() && isConfigFile(entry.name)).map(({ name }) => name).sort();
}
export { isConfigFile as n, configFilesIn as t };
