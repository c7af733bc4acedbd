import { Language, type Node, Parser } from "web-tree-sitter";
import { assetPath } from "../assets.ts";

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

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  await Parser.init({ locateFile: () => assetPath("web-tree-sitter.wasm") });
  return new Parser().setLanguage(await Language.load(assetPath("tree-sitter-terraform.wasm")));
}

/** Never throws: of a file with a syntax error it gives what it can, and the engine names the fault. */
export async function parseHcl(text: string): Promise<Body> {
  return withSyntax(await hclParser(), text, (root) => ({
    ...readBody(root, text),
    ...(root?.hasError && { broken: true }),
  }));
}

export function hclParser(): Promise<Parser> {
  return (loading ??= loadParser());
}

/** The nodes live in wasm memory, and only until `read` returns. */
export function withSyntax<T>(parser: Parser, text: string, read: (root?: Node) => T): T {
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

function readBody(parent: Node | undefined, text: string): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  for (const node of parent?.namedChildren ?? []) {
    if (node.type === "body" || node.type === "ERROR") {
      const inner = readBody(node, text);
      body.blocks = body.blocks.concat(inner.blocks);
      for (const [name, attribute] of inner.attributes) body.attributes.set(name, attribute);
    } else if (node.type === "attribute") {
      const name = node.firstNamedChild;
      const value = node.namedChildren.find(({ type }) => type === "expression");
      if (name && value) body.attributes.set(sourceOf(name, text), readAttribute(value, text));
    } else if (node.type === "block") {
      const [type = "", ...labels] = node.namedChildren
        .filter((part) => part.type === "identifier" || part.type === "string_lit")
        .map((part) => unquote(sourceOf(part, text)));
      body.blocks.push({ type, labels, line: node.startPosition.row + 1, ...readBody(node, text) });
    }
  }
  return body;
}

function readAttribute(expression: Node, text: string): Attribute {
  const source = sourceOf(expression, text);
  const attribute: Attribute = { line: expression.startPosition.row + 1, source, constants: [] };
  const object = expression.firstNamedChild?.firstNamedChild;
  if (object?.type === "object") {
    attribute.entries = new Map();
    for (const element of object.namedChildren) {
      const [key, value] = [element.childForFieldName("key"), element.childForFieldName("val")];
      if (key && value)
        attribute.entries.set(unquote(sourceOf(key, text)), readAttribute(value, text));
    }
    attribute.constants = [...attribute.entries.values()].flatMap(({ constants }) => constants);
    return attribute;
  }
  const kind =
    expression.namedChildCount === 1 &&
    expression.firstNamedChild?.type === "literal_value" &&
    object?.type;
  if (kind === "string_lit") attribute.literal = unquote(source);
  if (kind === "numeric_lit") attribute.literal = Number(source);
  if (kind === "bool_lit") attribute.literal = source === "true";
  attribute.constants = expression
    .descendantsOfType(["template_literal", "numeric_lit"])
    .map((part) => unescapeString(sourceOf(part, text)));
  return attribute;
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
