import { posix } from "node:path";
import type { Place } from "./facts.ts";

/** Messages name blocks and never instances, since a key can hold a secret or a backtick. */
export function listed(names: string[]): string {
  const shown = [...new Set(names)].map((name) => `\`${name}\``);
  if (shown.length > 3) return `${shown.slice(0, 2).join(", ")} and ${shown.length - 2} more`;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join();
}

/** Where a top-level block goes, given a neighbour of it. */
export function destination({ file }: Place): string {
  if (!file) return "the root module";
  return file.endsWith(".json") ? `a \`.tf\` file in \`${posix.dirname(file)}\`` : `\`${file}\``;
}

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}
