import type { Secrets } from "../secrets/secrets.ts";
import { mapValues } from "./attributes.ts";
import type { AttributeChange, Diagnostic, RootReport } from "./report.ts";

/** Only an instance key can come from a value. The rest of an address is written in the code. */
export function scrubAddress(address: string, secrets: Secrets): string {
  if (!address.includes('["')) return address;
  return address.replace(
    /\["((?:[^"\\]|\\.)*)"\]/g,
    (_, key: string) => `["${secrets.scrub(key)}"]`,
  );
}

export function scrubDiagnostic(diagnostic: Diagnostic, secrets: Secrets): Diagnostic {
  const { summary, detail, address } = diagnostic;
  return {
    ...diagnostic,
    summary: secrets.scrub(summary),
    ...(detail && { detail: secrets.scrub(detail) }),
    ...(address && { address: scrubAddress(address, secrets) }),
  };
}

/** For the secrets of the other roots, since one root can read another's. */
export function scrubRoot(root: RootReport, secrets: Secrets): RootReport {
  const scrubAll = (attributes: AttributeChange[]): AttributeChange[] =>
    attributes.map((attribute) => scrubAttribute(attribute, secrets));
  return {
    ...root,
    changes: root.changes.map((change) => ({
      ...change,
      address: scrubAddress(change.address, secrets),
      ...(change.movedFrom && { movedFrom: scrubAddress(change.movedFrom, secrets) }),
      ...(change.importId && { importId: secrets.scrubKnown(change.importId) }),
      ...(change.follows && {
        follows: {
          cause: scrubAddress(change.follows.cause, secrets),
          through: scrubAddress(change.follows.through, secrets),
        },
      }),
      attributes: scrubAll(change.attributes),
    })),
    outputs: root.outputs.map((output) => ({ ...output, attributes: scrubAll(output.attributes) })),
    drift: root.drift.map((entry) => ({
      ...entry,
      address: scrubAddress(entry.address, secrets),
      ...(entry.attributes && { attributes: scrubAll(entry.attributes) }),
    })),
    findings: root.findings.map((finding) => ({
      ...finding,
      message: secrets.scrubKnown(finding.message),
      ...(finding.address && { address: scrubAddress(finding.address, secrets) }),
    })),
    ...scrubHints(root, secrets),
    ...(root.differences && {
      differences: {
        ...root.differences,
        items: root.differences.items.map((item) => ({
          ...item,
          address: scrubAddress(item.address, secrets),
        })),
      },
    }),
    diagnostics: root.diagnostics.map((diagnostic) => scrubDiagnostic(diagnostic, secrets)),
  };
}

export function scrubHints(
  { suggestions, versions }: RootReport,
  secrets: Secrets,
): Pick<RootReport, "suggestions" | "versions"> {
  const scrub = (text: string): string => secrets.scrubKnown(text);
  return {
    // A block with a secret taken out would be wrong to paste.
    suggestions: suggestions
      .filter(({ hcl = "" }) => scrub(hcl) === hcl)
      .map((suggestion) => ({ ...suggestion, message: scrub(suggestion.message) })),
    ...(versions && {
      versions: versions.map((version) => ({
        ...version,
        name: scrub(version.name),
        ...(version.from && { from: scrub(version.from) }),
        ...(version.to && { to: scrub(version.to) }),
      })),
    }),
  };
}

function scrubAttribute(attribute: AttributeChange, secrets: Secrets): AttributeChange {
  const scrub = (text: string): string => secrets.scrubKnown(text);
  const path = attribute.path.map((step, i) =>
    i > 0 && typeof step === "string" ? scrub(step) : step,
  );
  return { ...mapValues(attribute, scrub), path };
}
