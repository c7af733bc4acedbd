import { plural } from "../phrases.ts";
import type { Finding, GateChange, GateEffect } from "../report/report.ts";

/** Whether the message leaves it to us to name the resource. */
export function lacksAddress(
  finding: Pick<Finding, "address" | "message">,
): finding is typeof finding & { address: string } {
  return finding.address !== undefined && !finding.message.includes(finding.address);
}

export function waiverNote({ waived, expiredWaiver }: Finding): string | undefined {
  if (waived?.by) return `Overridden by ${waived.by}: ${waived.reason}`;
  if (waived) return `Waived${waived.expires ? ` until ${waived.expires}` : ""}: ${waived.reason}`;
  return expiredWaiver && `Its waiver expired on ${expiredWaiver.expires}: ${expiredWaiver.reason}`;
}

export function effectText({ from, to }: GateEffect): string {
  const now = {
    deny: "Denied now",
    warn: "A warning now",
    waived: "Waived now",
    none: "Passes now",
  }[from];
  return `${now}, ${{ deny: "denied", warn: "a warning", waived: "waived", none: "not reported" }[to]} once merged`;
}

export function previewText({ effects, error }: GateChange): string {
  const lead =
    "This change edits the policy settings. They take effect once merged and decide nothing here.";
  if (error) return `${lead} Once merged, every review would fail:`;
  return `${lead} They would alter ${effects.length === 0 ? "no finding" : plural(effects.length, "finding")} of this plan.`;
}
