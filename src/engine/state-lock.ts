import { plural } from "../phrases.ts";
import type { Diagnostic } from "../report/report.ts";

const UNITS: [name: string, seconds: number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

export function isHeldLock({ summary }: Diagnostic): boolean {
  return /acquiring the state lock/.test(summary);
}

/** Puts the holder and the age of a held lock first. Any other diagnostic stays as it is. */
export function explainLock(diagnostic: Diagnostic, now: number): Diagnostic {
  const { detail = "" } = diagnostic;
  const field = (name: string): string | undefined =>
    new RegExp(`^ +${name}: +(\\S.*)$`, "m").exec(detail)?.[1];
  const [id, who] = [field("ID"), field("Who")];
  if (!isHeldLock(diagnostic) || !id) return diagnostic;
  // Go writes "2027-01-02 03:04:05.678 +0000 UTC".
  const created = Date.parse((field("Created") ?? "").replace(/^(\S+) (\S+) (\S+).*/, "$1T$2$3"));
  const age = Number.isNaN(created) ? "" : ` for ${duration((now - created) / 1000)}`;
  const operation = field("Operation")?.replace("OperationType", "").toLowerCase();
  return {
    severity: "error",
    summary: `The state has been locked by \`${who ?? "someone unknown"}\`${age}${operation ? ` (${operation})` : ""}`,
    detail: `Plumbline never forces a lock. Run this again when the holder has ended. If it has died, release the lock with \`force-unlock ${id}\`.`,
  };
}

function duration(seconds: number): string {
  const [name, size] = UNITS.find(([, least]) => seconds >= least) ?? ["second", 1];
  return plural(Math.max(0, Math.floor(seconds / size)), name);
}
