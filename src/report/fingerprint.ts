import { createHash } from "node:crypto";
import type { ResourceChange, RootReport } from "./report.ts";

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** The same for the same redacted change, whatever happens to attributes that it leaves alone. */
export function changeFingerprint(change: ResourceChange): string {
  const { address, kind, order, movedFrom, imported, importId, deposed, forgetsOld } = change;
  const attributes = change.attributes.map(
    ({ within: _within, undoesDrift: _undoes, ...attribute }) => attribute,
  );
  return digest([
    address,
    kind,
    order,
    movedFrom,
    imported,
    importId,
    deposed,
    forgetsOld,
    attributes,
  ]);
}

export function planFingerprint({
  changes,
  outputs,
}: Pick<RootReport, "changes" | "outputs">): string {
  return digest([changes.map(changeFingerprint).sort(), outputs.map(digest).sort()]);
}
