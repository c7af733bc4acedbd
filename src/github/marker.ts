import { createHash } from "node:crypto";

/*
 * The hidden first line of everything Plumbline posts:
 *
 *     <!-- plumbline:review v1 key=<32 hex digits> -->
 *
 * Pull requests outlive releases, so this is a stored format. Kind and key say which post it is,
 * in every version. State goes after the key as ` name=value` fields, and the version says how
 * to read those. A release skips fields that it does not know, so that neither an upgrade nor a
 * rollback makes a second comment. Anyone with write access can edit a field: validate it here.
 */
const MARKER = /^<!-- plumbline:(?<kind>[a-z]+) v\d+ key=(?<key>[0-9a-f]{32})(?: [^\s>]+)* -->/;
const VERSION = 1;

export interface Marker {
  kind: "review";
  key: string;
}

/** The start of a body, line break included. */
export function writeMarker({ kind, key }: Marker): string {
  return `<!-- plumbline:${kind} v${VERSION} key=${digest(key)} -->\n`;
}

/** Only the very start counts: further down, a marker is a quotation or text from a plan. */
export function hasMarker(body: string, { kind, key }: Marker): boolean {
  const found = MARKER.exec(body)?.groups;
  return found?.kind === kind && found.key === digest(key);
}

/** Whether Plumbline wrote this, whatever the kind, key or account. */
export function hasAnyMarker(body: string): boolean {
  return MARKER.test(body);
}

// A digest has one length and cannot close the HTML comment, whatever the key holds.
function digest(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 32);
}
