// Builds dist/ and prints only warnings and errors. Rolldown's own command lists every file.
import { build } from "rolldown";
import { loadConfig } from "rolldown/config";

await build(await loadConfig("rolldown.config.ts"));
