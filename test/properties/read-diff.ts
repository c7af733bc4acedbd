// A reader of diffs, who shares no code with their writer.
import { UNKNOWN } from "./plans.ts";

const QUOTED = /"(?:[^"\\]|\\[^])*"/y;
const NAME = /[A-Za-z_][\w-]*/y;
const NO_NEWLINE = "  (no final newline)";

class Reader {
  #at = 0;

  constructor(readonly text) {}

  take(pattern) {
    const sticky = new RegExp(pattern, "y");
    sticky.lastIndex = this.#at;
    const found = sticky.exec(this.text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  path() {
    const steps: (string | number)[] = [];
    while (!this.take(/ += /)) {
      if (this.take(/\[/)) steps.push(JSON.parse(this.take(QUOTED) ?? this.take(/\d+/) ?? ""));
      else steps.push(this.key());
      this.take(/\]?\.?/);
    }
    return steps;
  }

  key() {
    return this.take(NAME) ?? JSON.parse(this.take(QUOTED) ?? "");
  }

  value() {
    if (this.take(/\(known after apply\)/)) return UNKNOWN;
    if (this.take(/jsonencode\(/)) {
      const document = this.value();
      this.take(/\)/);
      return JSON.stringify(document);
    }
    const indent = /^ */.exec(this.text.slice(this.text.lastIndexOf("\n", this.#at) + 1))?.[0];
    if (this.take(/<<-EOT/)) {
      const body = this.take(`(?:\\n${indent}  [^\\n]*)+`) ?? "";
      this.take(/\n *EOT/);
      return `${shown(body.replaceAll(`\n${indent}  `, "\n").slice(1))}\n`;
    }
    if (this.take(/\[\s*/)) return this.#items(/\]/, () => this.value());
    if (this.take(/\{\s*/)) {
      const entry = () => [this.key(), this.take(/ = /) && this.value()];
      return Object.fromEntries(this.#items(/\}/, entry));
    }
    return JSON.parse(this.take(QUOTED) ?? this.take(/[\w.+-]+/) ?? "");
  }

  #items(end, read) {
    const items: any[] = [];
    while (!this.take(end)) {
      items.push(read());
      this.take(/,?\s*/);
    }
    return items;
  }
}

const shown = (text) =>
  text.replace(/\\r|\\u[\da-f]{4}/g, (sequence) => JSON.parse(`"${sequence}"`));

/** An edit, from an attribute of the report. */
export function editOf({ path, kind, after, lines }) {
  return { path, kind, lines, after: after && new Reader(after).value() };
}

/** An edit, from the lines that show one attribute. */
export function editIn(lines) {
  const [first, ...rest] = lines;
  const added = lines.filter(({ mark }) => mark === "+");
  const isPair = first.mark === "-" && added.length > 0;
  const text = (isPair ? added : lines).map((line) => line.text).join("\n");
  const reader = new Reader(
    text.replace(/^([^\n]*?)  # (?:forces replacement|name = )[^\n]*/, "$1"),
  );
  const path = reader.path();
  if (reader.take(/\(text\)/)) return { path, kind: "text", lines: rest.map(textLineOf) };
  if (reader.take(/\(the same JSON\)/)) return { path, kind: "json-layout" };
  if (first.mark === "-" && !isPair) return { path, kind: "remove" };
  const value = reader.value();
  const after = reader.take(/ -> /) ? reader.value() : value;
  return { path, kind: first.mark === "+" ? "add" : "update", after };
}

function textLineOf({ mark, text }) {
  if (mark === "#") return { kind: "fold", count: Number(/\d+/.exec(text)?.[0]) };
  const kind = { "+": "add", "-": "remove", " ": "keep" }[mark];
  return { kind, text: shown(text.slice("  │ ".length)) };
}

export function applyEdits(base, edits) {
  if (edits.length === 0) return base;
  const whole = edits.find(({ path }) => path.length === 0);
  if (whole?.kind === "json-layout") return base;
  if (whole) return whole.kind === "text" ? applyLines(base, whole.lines) : whole.after;
  if (typeof base === "string") return JSON.stringify(applyEdits(JSON.parse(base), edits));

  const does = (kind) => (edit) => edit.kind === kind && edit.path.length === 1;
  const removed = edits.filter(does("remove")).map(({ path }) => path[0]);
  const added = edits.filter(does("add"));
  const under = (step) =>
    edits
      .filter((edit) => edit.path[0] === step && !does("remove")(edit))
      .map((edit) => ({ ...edit, path: edit.path.slice(1) }));
  if (Array.isArray(base)) {
    const items = base.filter((_, i) => !removed.includes(i));
    for (const { path } of added) items.splice(path[0], 0, undefined);
    return items.map((item, i) => applyEdits(item, under(i)));
  }
  return Object.fromEntries(
    [...Object.entries(base), ...added.map(({ path }) => [path[0]])]
      .filter(([name]) => !removed.includes(name))
      .map(([name, item]) => [name, applyEdits(item, under(name))]),
  );
}

function applyLines(base, lines) {
  const old = base.replace(/\n$/, "").split("\n");
  const now: string[] = [];
  let endsLine = base.endsWith("\n");
  for (const { kind, text = "", count = 1 } of lines) {
    if (text.endsWith(NO_NEWLINE)) endsLine = kind === "remove";
    if (kind === "add") now.push(text.replace(NO_NEWLINE, ""));
    else if (kind === "remove") old.shift();
    else now.push(...old.splice(0, count));
  }
  return now.length === 0 ? "" : now.join("\n") + (endsLine || base === "" ? "\n" : "");
}

/** Less what a diff does not claim to show: the layout of JSON, and whether a heredoc ends its line. */
export function meaningOf(value, { nulls = true } = {}) {
  if (typeof value === "string") {
    const document = documentIn(value);
    if (document) return { json: meaningOf(document) };
    return value.trimEnd().includes("\n") ? value.replace(/\n$/, "") : value;
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => meaningOf(item, { nulls }));
  return new Map(
    Object.entries(value)
      .filter(([, item]) => nulls || item !== null)
      .map(([name, item]) => [name, meaningOf(item, { nulls })]),
  );
}

function documentIn(text) {
  try {
    return /^\s*[[{]/.test(text) && JSON.parse(text);
  } catch {
    return undefined;
  }
}
