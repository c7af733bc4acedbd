import { fileURLToPath } from "node:url";

/** A file that ships in `dist/`. This module lies one level deep both as source and as bundle. */
export function assetPath(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
