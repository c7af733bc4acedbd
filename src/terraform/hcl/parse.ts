import type { Node, Parser } from "web-tree-sitter";
import { assetPath } from "../../assets.ts";

/** What can be read from an expression without evaluating it. */
export interface Attribute {
  line: number;
  /** As written. */
  source: string;
  /** Set when the expression is a plain string, number or boolean. */
  literal?: string | number | boolean;
  /** Set when the expression is an object. */
  entries?: Map<string, Attribute>;
  /** In JSON syntax, the members of an array. */
  items?: Attribute[];
  /** In JSON syntax, a string that holds an interpolation. */
  template?: string;
  /** Every string and number that is written out anywhere in the expression, but for object keys. */
  constants: string[];
}

export interface Body {
  attributes: Map<string, Attribute>;
  blocks: Block[];
  /** Set on a file with a syntax error, which may hide any of its blocks. */
  broken?: true;
}

export interface Block extends Body {
  type: string;
  labels: string[];
  line: number;
}

/** What lies deeper in blocks, objects or expressions is not read. */
export const MAX_NESTING = 200;

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init({ locateFile: () => assetPath("web-tree-sitter.wasm") });
  return new Parser().setLanguage(await Language.load(assetPath("tree-sitter-terraform.wasm")));
}

/** Never throws: of a file with a syntax error it gives what it can, and the engine names the fault. */
export async function parseHcl(text: string): Promise<Body> {
  const parser = await hclParser();
  return withSyntax(parser, text, (root) => {
    const broken = root?.hasError ?? true;
    const body: Body = { attributes: new Map(), blocks: [], ...(broken && { broken }) };
    readBody(root, { parser, text, broken, depth: 0 }, body);
    return body;
  });
}

export function hclParser(): Promise<Parser> {
  return (loading ??= loadParser());
}

/** The nodes live in wasm memory, and only until `read` returns. */
export function withSyntax<T>(parser: Parser, text: string, read: (root?: Node) => T): T {
  if (nestsTemplatesTooDeeply(text)) return read();
  // The grammar rejects 1e30. The copy keeps every offset, and values are cut from the original.
  const tree = parser.parse(
    text.replace(/(?<=\b\d{1,30})[eE][+-]?(?=\d)/g, (mark) => "0".repeat(mark.length)),
  );
  try {
    return read(tree?.rootNode);
  } finally {
    tree?.delete();
  }
}

/** The parser's own time grows with the square of this depth. */
function nestsTemplatesTooDeeply(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/(?<![$%])[$%]\{|\}/g)) {
    depth = mark === "}" ? Math.max(0, depth - 1) : depth + 1;
    if (depth > MAX_NESTING) return true;
  }
  return false;
}

interface File {
  parser: Parser;
  text: string;
  /** A part of a broken file may not parse again by itself. */
  broken: boolean;
  /** How many blocks and objects lie around what is being read. */
  depth: number;
}

function inside(file: File): File {
  return { ...file, depth: file.depth + 1 };
}

// Each question to a node is a call into wasm, so whatever the text can answer is asked of the text.
const NAME = /^([\w-]+)[ \t]*=[ \t]*(?=[^\s/#{=])/;
export const PLAIN_STRING: RegExp = /^"[^"\\$%]*"$/;
const MAY_BE_LITERAL = /^(?:[-\d]|true|false|")/;
const INTERPOLATES = /^"[^"\\$]*\$\{/;

function readBody(parent: Node | undefined, file: File, body: Body, header: string[] = []): void {
  for (const node of parent?.namedChildren ?? []) {
    const { type } = node;
    if (type === "body" || type === "ERROR") readBody(node, file, body);
    else if (type === "identifier" || type === "string_lit")
      header.push(unquote(sourceOf(node, file.text)));
    else if (type === "attribute") addAttribute(node, file, body);
    else if (type === "block" && file.depth < MAX_NESTING) {
      const block: Block = {
        type: "",
        labels: [],
        line: node.startPosition.row + 1,
        attributes: new Map(),
        blocks: [],
      };
      readBody(node, inside(file), block, block.labels);
      block.type = block.labels.shift() ?? "";
      body.blocks.push(block);
    }
  }
}

function addAttribute(node: Node, file: File, { attributes }: Body): void {
  if (addFromText(node, file, attributes)) return;
  const [key, ...rest] = node.namedChildren;
  const value = rest.find(({ type }) => type === "expression");
  if (key && value) attributes.set(sourceOf(key, file.text), readAttribute(value, file));
}

/** For `name = value`, in a body or an object. False if the text alone does not tell. */
function addFromText(node: Node, file: File, into: Map<string, Attribute>): boolean {
  const whole = sourceOf(node, file.text);
  const [start = "", name] = NAME.exec(whole) ?? [];
  const value = name && fromText(whole.slice(start.length), node.startPosition.row + 1, file);
  if (name && value) into.set(name, value);
  return Boolean(value);
}

/** Undefined for an expression whose shape only its nodes can tell. */
function fromText(source: string, line: number, { parser, broken }: File): Attribute | undefined {
  if (broken) return undefined;
  if (PLAIN_STRING.test(source)) {
    const literal = source.slice(1, -1);
    // As in the grammar, spaces around the text are no part of a constant.
    return { line, source, literal, constants: literal.trim() ? [literal.trim()] : [] };
  }
  if (source === "true" || source === "false")
    return { line, source, literal: source === "true", constants: [] };
  if (/^\d+$/.test(source)) return { line, source, literal: Number(source), constants: [source] };
  if (source.startsWith("{") || (MAY_BE_LITERAL.test(source) && !INTERPOLATES.test(source)))
    return undefined;
  return new LazyAttribute(source, line, parser);
}

/** An expression that is parsed again if its constants are wanted, which is seldom. */
class LazyAttribute implements Attribute {
  readonly source: string;
  readonly line: number;
  readonly #parser: Parser;

  constructor(source: string, line: number, parser: Parser) {
    this.source = source;
    this.line = line;
    this.#parser = parser;
  }

  get constants(): string[] {
    const text = `x = ${this.source}\n`;
    return withSyntax(this.#parser, text, (root) => constantsIn(root, text));
  }
}

function readAttribute(expression: Node, file: File): Attribute {
  const source = sourceOf(expression, file.text);
  const line = expression.startPosition.row + 1;
  const quick = fromText(source, line, file);
  if (quick) return quick;

  const first = expression.firstNamedChild;
  const inner = first?.firstNamedChild;
  if (inner?.type === "object" && file.depth < MAX_NESTING) {
    const entries = new Map<string, Attribute>();
    for (const element of inner.namedChildren) {
      if (element.type !== "object_elem" || addFromText(element, file, entries)) continue;
      const [key, value] = [element.childForFieldName("key"), element.childForFieldName("val")];
      if (key && value)
        entries.set(unquote(sourceOf(key, file.text)), readAttribute(value, inside(file)));
    }
    return {
      line,
      source,
      entries,
      get constants() {
        return constantsOf(entries.values());
      },
    };
  }
  const attribute: Attribute = { line, source, constants: constantsIn(expression, file.text) };
  const kind = expression.namedChildCount === 1 && first?.type === "literal_value" && inner?.type;
  if (kind === "string_lit") attribute.literal = unquote(source);
  if (kind === "numeric_lit") attribute.literal = Number(source);
  if (kind === "bool_lit") attribute.literal = source === "true";
  return attribute;
}

export function constantsOf(members: Iterable<Attribute>): string[] {
  return [...members].flatMap(({ constants }) => constants);
}

function constantsIn(node: Node | undefined, text: string): string[] {
  const parts = node?.descendantsOfType(["template_literal", "numeric_lit"]) ?? [];
  return parts.map((part) => unescapeString(sourceOf(part, text)));
}

function sourceOf(node: Node, text: string): string {
  return text.slice(node.startIndex, node.endIndex);
}

function unquote(source: string): string {
  return source.startsWith('"') ? unescapeString(source.slice(1, -1)) : source;
}

export function unescapeString(source: string): string {
  const simple: Record<string, string> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
  return source.replace(
    /\\([nrt"\\])|\\u([\da-fA-F]{4})|([$%])\3\{/g,
    (_, letter?: string, hex?: string, sign?: string) => {
      if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
      return letter ? (simple[letter] ?? letter) : `${sign}{`;
    },
  );
}
