import { formatCount, locationOf } from "../../phrases.ts";
import { type Standing, standingOf } from "../../report/findings.ts";
import type { Finding, GateChange, Report, RootReport } from "../../report/report.ts";
import { code, prose } from "../escape.ts";
import { effectText, lacksAddress, previewText, waiverNote } from "../finding-text.ts";
import { alert, details, type Item, lazily, OPEN_UP_TO, takeLeading } from "./blocks.ts";
import type { Allowance } from "./fit.ts";

export type FindingItems = Record<Standing, Item[]> & { exampleId?: string };

export function findingItems(report: Report, roots: RootReport[]): FindingItems {
  const items: FindingItems = { deny: [], warn: [], waived: [] };
  for (const root of roots) {
    for (const finding of root.findings) {
      const standing = standingOf(finding);
      const blocks = standing === "deny" || (standing === "warn" && report.failOn === "warn");
      if (blocks) items.exampleId ??= finding.id;
      items[standing].push(
        lazily(() =>
          item(
            finding,
            roots.length > 1 ? root.name : undefined,
            blocks && Boolean(report.overrides),
          ),
        ),
      );
    }
  }
  return items;
}

function subject(finding: Pick<Finding, "address" | "message">, root: string | undefined): string {
  const names = [
    lacksAddress(finding) && code(finding.address),
    root !== undefined && code(root),
  ].filter(Boolean);
  return `${names.length > 0 ? `${names.join(" in ")}: ` : ""}${prose(finding.message)}`;
}

function item(finding: Finding, root: string | undefined, withId: boolean): string {
  const place = locationOf(finding);
  const about = [
    code(finding.rule),
    place && code(place),
    withId && `id ${code(finding.id)}`,
  ].filter(Boolean);
  const note = waiverNote(finding);
  return `- ${subject(finding, root)} (${about.join(", ")})${note ? `<br>${prose(note, 400)}` : ""}`;
}

export function renderFindings(
  report: Report,
  items: FindingItems,
  allowance: Allowance,
): string[] {
  const denials = takeLeading(items.deny, "denials", "further denials", allowance);
  const folded = (title: string, all: Item[], open: boolean): string[] => {
    const lines = takeLeading(all, "warnings", "further findings", allowance);
    return lines.length > 0
      ? [details(`${title} (${formatCount(all.length)})`, lines.join("\n"), open)]
      : [];
  };
  // An alert cannot fold, so a long list goes on below it.
  const [first, rest] = [denials.slice(0, 10), denials.slice(10)];
  return [
    ...(first.length > 0
      ? [alert("CAUTION", first.length === 1 ? [first.join().slice(2)] : first)]
      : []),
    ...(rest.length > 0
      ? [
          details(
            `🚫 More denials (${formatCount(items.deny.length - first.length)})`,
            rest.join("\n"),
          ),
        ]
      : []),
    ...(items.exampleId && report.failOn !== "error" && !report.mode
      ? waysOut(report, items.exampleId)
      : []),
    ...(report.gateChange ? [preview(report.gateChange, report.roots.length > 1, allowance)] : []),
    ...folded(
      "⚠️ Policy warnings",
      items.warn,
      items.warn.length <= OPEN_UP_TO || report.failOn === "warn",
    ),
    ...folded("Waived", items.waived, items.waived.length <= OPEN_UP_TO),
  ];
}

function waysOut({ overrides, selfOverride }: Report, id: string): string[] {
  const waiver = "merge a waiver into `plumbline.yml` first.";
  if (!overrides) return [`If this is intended, ${waiver}`];
  const who = selfOverride
    ? "someone with write access"
    : "someone with write access, other than the author,";
  const refused = overrides.rejected
    .slice(-5)
    .map(
      ({ id, by, why }) =>
        `- The override of ${code(id)} by ${code(by)} does not count. ${prose(why, 200)}`,
    );
  return [
    `If this is intended, ${who} can comment ${code(`/plumbline override ${id} <reason>`)}, a line for each id, and then re-run this job. For a lasting exception, ${waiver}`,
    ...(refused.length > 0 ? [refused.join("\n")] : []),
  ];
}

function preview(change: GateChange, nameRoots: boolean, allowance: Allowance): string {
  const effects = change.effects.map(
    (effect) => () =>
      `- **${effectText(effect)}.** ${subject(effect, nameRoots ? effect.root : undefined)} (${code(effect.rule)})`,
  );
  const files =
    change.files.slice(0, 5).map(code).join(", ") + (change.files.length > 5 ? ", …" : "");
  return alert(change.error ? "WARNING" : "NOTE", [
    `**Preview.** ${previewText(change)} ${change.error ? prose(change.error) : `(${files})`}`,
    ...takeLeading(effects, "warnings", "further findings", allowance),
  ]);
}
