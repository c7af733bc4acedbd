import { posix } from "node:path";
import { type Modules, parseFile } from "../../discover/modules.ts";
import { LOCK_FILE } from "../../engine/lock-file.ts";
import { readTextIn } from "../../tree.ts";
import { providerSource } from "./hygiene-sources.ts";
import type { ProviderUse } from "./hygiene-types.ts";

/** The entries of the lock file in `dir`, where there is one. */
export async function lockedProviders({ tree }: Modules, dir: string): Promise<ProviderUse[]> {
  const file = posix.join(dir, LOCK_FILE);
  const text = await readTextIn(tree, file);
  if (text === undefined) return [];
  const { blocks } = await parseFile(file, text, "configuration");
  return blocks.flatMap(({ type, labels: [source], line, attributes }) => {
    const version = attributes.get("version")?.literal;
    if (type !== "provider" || !source || typeof version !== "string") return [];
    return { source: providerSource(source), place: { file, line }, version };
  });
}
