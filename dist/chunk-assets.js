import { fileURLToPath } from "node:url";
// src/assets.ts
/** A file that ships in `dist/`. This module lies one level deep both as source and as bundle. */
function assetPath(name) {
	return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
export { assetPath as t };
