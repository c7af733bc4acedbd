import { expect, it } from "vitest";
import { parseHclJson } from "../../src/terraform/hcl/json.ts";
import { parseHcl } from "../../src/terraform/hcl/parse.ts";

const literals = ({ attributes }) =>
  Object.fromEntries([...attributes].map(([name, { literal }]) => [name, literal]));

it("reads blocks with their lines, past comments, CRLF and exponents", async () => {
  const text = [
    '# module "not" {}',
    'module "a" {',
    "  n = 1e30",
    '  source = "./a\\"$${b}"',
    '  t = "x${y}"',
    "  on = true",
    "}",
    "",
  ].join("\r\n");
  const { blocks } = await parseHcl(text);
  expect(blocks).toMatchObject([{ type: "module", labels: ["a"], line: 2 }]);
  expect(literals(blocks[0])).toEqual({ n: 1e30, source: './a"${b}', t: undefined, on: true });
});

it("tells numbers and booleans from expressions that start like them", async () => {
  const text = "a = {\n  n = 012\n  sum = 1 + 2\n  no = false # why\n  t = true ? 3 : 4\n}\n";
  const object = (await parseHcl(text)).attributes.get("a");
  expect(Object.fromEntries(object?.entries ?? [])).toEqual({
    n: { line: 2, source: "012", literal: 12, constants: ["012"] },
    sum: { line: 3, source: "1 + 2", constants: ["1", "2"] },
    no: { line: 4, source: "false", literal: false, constants: [] },
    t: { line: 5, source: "true ? 3 : 4", constants: ["3", "4"] },
  });
});

it("does not take a comparison in an object's key for its assignment", async () => {
  const text = 'a = {\n  1 == var.n ? "a" : "b" = file("x")\n  1 == var.m ? "c" : "d" = "y"\n}\n';
  const entries = (await parseHcl(text)).attributes.get("a")?.entries ?? [];
  expect([...entries].map(([key, { source }]) => [key, source])).toEqual([
    ['1 == var.n ? "a" : "b"', 'file("x")'],
    ['1 == var.m ? "c" : "d"', '"y"'],
  ]);
});

it("finds the constants of nested values", async () => {
  const { attributes } = await parseHcl('a = { k = ["x", 12], "q" = { r = "y" } }\n');
  expect(attributes.get("a")?.constants).toEqual(["x", "12", "y"]);
});

it.each(["\n", "\r\n", "\r"])("reads the JSON syntax to the same shape, with %j", (end) => {
  const text =
    '{\n\t"variable": {\n\t\t"a": {"sensitive": true, "default": "${x}"}\n\t},\n\t"terraform": [{"backend": {"s3": {}}}]\n}';
  const { blocks } = parseHclJson(text.replaceAll("\n", end), "configuration");
  expect(blocks).toMatchObject([
    { type: "variable", labels: ["a"], line: 3 },
    { type: "terraform", blocks: [{ type: "backend", labels: ["s3"], line: 5 }] },
  ]);
  expect(literals(blocks[0])).toEqual({ sensitive: true, default: undefined });
});
