// Hiding values such as "1", "dev" or "true" would garble the text and protect nothing.
const TOO_PLAIN = /^(.{0,3}|true|false|null)$/s;

/** Hides each value as it was given and as the engines quote it, but not inside a longer word. */
export function maskOf(values: string[]): (text: string) => string {
  const forms = values
    .map((value) => value.trim())
    .filter((value) => !TOO_PLAIN.test(value))
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
  if (forms.length === 0) return (text) => text;
  const pattern = new RegExp(forms.map(patternOf).join("|"), "g");
  return (text) => text.replace(pattern, "(hidden)");
}

function patternOf(value: string): string {
  // The engines wrap long lines at any space.
  const literal = value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  return value.length < 8 ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}
