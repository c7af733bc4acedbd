import { locationOf } from "../phrases.ts";
import { standingOf } from "../report/findings.ts";
import type { Finding, GateChange } from "../report/report.ts";
import { visible } from "./escape.ts";
import { effectText, lacksAddress, previewText, waiverNote } from "./finding-text.ts";
import { gutter, type Paint } from "./text-parts.ts";

const LABELS = {
  deny: ["Denied", "red"],
  warn: ["Warning", "yellow"],
  waived: ["Waived", "dim"],
} as const;

export function findingBlock(finding: Finding, paint: Paint): string {
  const [label, style] = LABELS[standingOf(finding)];
  const place = [lacksAddress(finding) && finding.address, locationOf(finding)]
    .filter(Boolean)
    .join(", ");
  const head = `${paint(["bold", style], `${label}:`)} ${visible(finding.rule)}${place && `  ${paint("dim", visible(place))}`}`;
  const note = waiverNote(finding);
  return [head, ...gutter(finding.message), ...(note ? gutter(note) : [])].join("\n");
}

export function previewBlock(change: GateChange, paint: Paint): string {
  const lines = change.effects.map(
    (effect) => `${effectText(effect)}: ${effect.rule}, ${effect.address ?? effect.root}`,
  );
  const rest = [
    ...change.files.map((file) => `edits ${file}`),
    ...(change.error ? [change.error] : lines),
  ];
  return [
    `${paint(["bold", "cyan"], "Preview:")} ${previewText(change)}`,
    ...rest.flatMap(gutter),
  ].join("\n");
}
