import { expect, it } from "vitest";
import { overrideLines } from "../../src/github/override-lines.ts";

const [A, B] = ["0123456789ab", "ba9876543210"];
const LINE = `/plumbline override ${A} Planned`;

it.each([
  ["among other lines", `Agreed.\r\n${LINE}\r\nThanks`],
  ["in any letter case", `/Plumbline  OVERRIDE\t${A.toUpperCase()} Planned `],
  ["with backticks around the id", `/plumbline override \`${A}\` Planned`],
  ["with a colon after the id", `/plumbline override ${A}: Planned`],
  ["with a comma after the id", `/plumbline override ${A}, Planned`],
  ["after a fence", `\`\`\`hcl\n<!--\n\`\`\`\n${LINE}`],
  ["after an HTML comment", `<!--\n\`\`\`\n-->\n${LINE}`],
  ["after a code span of three backticks", `\`\`\`a\`\`\`\n${LINE}`],
  ["without the hidden part of its reason", `${LINE} <!-- hidden -->`],
])("reads a line %s", (_name, body) => {
  expect(overrideLines(body)).toEqual([{ id: A, reason: "Planned" }]);
});

it.each([
  `/plumbline override ${A},${B} Planned`,
  `/plumbline override \`${A}\` , \`${B}\` Planned`,
  `/plumbline override \`${A}, ${B}\` Planned`,
  `${LINE}\n/plumbline override ${B} Planned`,
])("reads two ids in %j", (body) => {
  expect(overrideLines(body)).toEqual([A, B].map((id) => ({ id, reason: "Planned" })));
});

it.each([
  ["in a quotation", `> ${LINE}`],
  ["in a sentence", `You could write ${LINE}`],
  ["in a code span", `\`${LINE}\``],
  ["in indented code", `    ${LINE}`],
  ["in a fence", `\`\`\`text\n${LINE}\n\`\`\``],
  ["in a fence that is never closed", `~~~\n\`\`\`\n${LINE}`],
  ["in a fence that holds a shorter one", `\`\`\`\`\n\`\`\`\n${LINE}\n\`\`\`\``],
  ["in an HTML comment", `Fine <!-- a --> <!--\n${LINE}\n-->`],
  ["right after an HTML comment", `<!--\n-->${LINE}`],
  ["with another verb", `/plumbline overrides ${A} Planned`],
])("ignores a line %s", (_name, body) => {
  expect(overrideLines(body)).toEqual([]);
});

it.each(["", " <reason>", " `<REASON>`", " ...", " <!-- hidden -->", "\nOn the next line"])(
  "finds no reason in %j",
  (ending) => {
    expect(overrideLines(`/plumbline override ${A}${ending}`)).toEqual([{ id: A, reason: "" }]);
  },
);
