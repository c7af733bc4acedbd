import type { Allowance, Tier } from "./fit.ts";

/** A folded list with no more items than this starts open. */
export const OPEN_UP_TO = 3;
// So many of a kind outlast the diff's details. The rest must not crowd the diff out.
const LEADING = 20;

/** Markdown that is written only if there is room for it. */
export type Item = () => string;

export function details(summary: string, content: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}

export function alert(kind: "CAUTION" | "WARNING" | "NOTE", lines: string[]): string {
  return [`[!${kind}]`, ...lines].map((line) => `> ${line}`).join("\n");
}

export function takeLeading(
  items: Item[],
  leading: Tier,
  further: Tier,
  allowance: Allowance,
): string[] {
  const shown = [
    ...allowance.take(leading, items.slice(0, LEADING)),
    ...allowance.take(further, items.slice(LEADING)),
  ];
  return shown.map((text) => text());
}

export function lazily<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
