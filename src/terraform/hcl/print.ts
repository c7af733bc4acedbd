/** Keys and list indexes. It leads on into a string that holds JSON. */
export type Path = (string | number)[];

export const UNKNOWN_TEXT = "(known after apply)";

// Printable ASCII but for the quote and the backslash, which needs no escaping.
const PLAIN = /^[ !#-[\]-~]*$/;

export function quote(text: string): string {
  return PLAIN.test(text) ? `"${text}"` : JSON.stringify(text);
}

export function printKey(key: string): string {
  return /^[A-Za-z_][\w-]*$/.test(key) ? key : quote(key);
}

export function printPath(path: Path): string {
  let text = "";
  for (const step of path) {
    const key = typeof step === "string" ? printKey(step) : String(step);
    if (key !== step) text += `[${key}]`;
    else text += text === "" ? key : `.${key}`;
  }
  return text;
}
