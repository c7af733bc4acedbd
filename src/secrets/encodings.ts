import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";

/** The ways a secret is spelled inside JSON, HCL, URLs, XML and shell scripts. */
export function escapedForms(secret: string): string[] {
  if (/^[\w.-]*$/.test(secret)) return [];
  const json = JSON.stringify(secret).slice(1, -1);
  const goJson = json.replace(/[<>&\u2028\u2029]/g, unicodeEscape);
  const wellFormed = Buffer.from(secret).toString();
  const component = encodeURIComponent(wellFormed);
  const strict = component.replace(
    /[!'()*]/g,
    (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const xml = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return [
    json,
    goJson,
    json.replace(/[\u0080-\uffff]/g, unicodeEscape),
    json.replace(/([$%])\{/g, "$1$1{"),
    JSON.stringify(json).slice(1, -1),
    JSON.stringify(goJson).slice(1, -1),
    component,
    strict,
    strict.replaceAll("%20", "+"),
    strict.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase()),
    encodeURI(wellFormed),
    xml,
    xml.replaceAll('"', "&quot;").replaceAll("'", "&apos;"),
    xml.replaceAll('"', "&#34;").replaceAll("'", "&#39;"),
    // Go's errors quote text byte by byte.
    Buffer.from(secret)
      .toString("latin1")
      .replace(/["\\]/g, "\\$&")
      .replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`),
    secret.replaceAll("'", "''"),
    secret.replaceAll("'", "'\\''"),
  ];
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * What Base64 and hex text holds when the secret is anywhere in its input. Base64 spells the same
 * bytes in three ways, by their offset; the characters shared with their neighbours are left off.
 */
export function encodedForms(secret: string): string[] {
  const padded = Buffer.from(`\0\0${secret}`);
  const hex = padded.toString("hex", 2);
  const forms = [hex, hex.toUpperCase()];
  for (const offset of [0, 1, 2]) {
    const bytes = padded.length - 2 + offset;
    const core = padded
      .toString("base64", 2 - offset)
      .slice(Math.ceil((offset * 4) / 3), Math.floor((bytes * 4) / 3));
    forms.push(core, core.replaceAll("+", "-").replaceAll("/", "_"));
  }
  return forms;
}

/** The text inside a secret that is itself Base64, as Kubernetes keeps them. */
export function decodedForm(secret: string): string | undefined {
  if (secret.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(secret)) return undefined;
  const decoded = Buffer.from(secret, "base64").toString("latin1");
  return /^[\t\n\r -~]+$/.test(decoded) ? decoded : undefined;
}

export const BASE64_RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{20,}={0,2}/g;

const UNPACKED_LIMIT = 2 ** 20;
// Scripts pack to about a fifth. Bounding the growth keeps the work in step with the size of the plan.
const GROWTH = { free: 2 ** 14, times: 30 };

export interface Decoded {
  text: string;
  from: "Base64" | "Base64 and gzip";
}

/** The text in a Base64 value, unpacked if it is gzip. Undefined for other bytes, and past the limit. */
export function decodeText(value: string): Decoded | undefined {
  if (value.length < 8 || value.length > 2 * UNPACKED_LIMIT) return undefined;
  if (!/^[A-Za-z\d+/]{8}[A-Za-z\d+/\r\n]*={0,2}\s*$/.test(value)) return undefined;
  const digits = value.replace(/\s/g, "");
  if (digits.length % 4 !== 0) return undefined;
  const packed = Buffer.from(value, "base64");
  // Decoders skip stray bits, in which two values could differ.
  if (packed.toString("base64") !== digits) return undefined;
  const isGzip = value.startsWith("H4sI");
  const bytes = isGzip ? unzipped(packed) : packed;
  if (!bytes || !isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  if (/[^\P{Cc}\t\n\r]/u.test(text)) return undefined;
  return { text, from: isGzip ? "Base64 and gzip" : "Base64" };
}

function unzipped(packed: Buffer): Buffer | undefined {
  try {
    return gunzipSync(packed, {
      maxOutputLength: Math.min(UNPACKED_LIMIT, GROWTH.free + GROWTH.times * packed.length),
    });
  } catch {
    return undefined;
  }
}
