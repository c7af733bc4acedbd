import { formatCount } from "../phrases.ts";
import type { RootReport } from "../report/report.ts";
import { CAUSES, destroyedByRestoring, driftEntries } from "./drift-lines.ts";
import { visible } from "./escape.ts";
import { remediesOf } from "./remedies.ts";
import { entryBlock, gutter, type Paint } from "./text-parts.ts";

export function driftBlocks(root: RootReport, paint: Paint): string[] {
  const blocks = CAUSES.flatMap(({ cause, title }) => {
    const entries = driftEntries(root, cause);
    if (entries.length === 0) return [];
    const list = entries.map((entry) =>
      entryBlock(entry.symbol, entry.title, entry.lines(), paint),
    );
    const remedies = remediesOf(root, cause).flatMap(({ name, text, lines }) => [
      `  ${paint("bold", `${name}:`)} ${text}`,
      ...lines.flatMap(gutter),
    ]);
    return [
      [paint("bold", `${title} (${formatCount(entries.length)})`), ...list].join("\n"),
      remedies.join("\n"),
    ];
  });
  const destroyed = root.drift.length > 0 ? destroyedByRestoring(root) : [];
  if (destroyed.length === 0) return blocks;
  return [
    ...blocks,
    `${paint(["bold", "red"], "Careful:")} an apply would destroy ${visible(destroyed.join(", "))}`,
  ];
}
