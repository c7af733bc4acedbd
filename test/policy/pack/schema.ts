import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { askOpa, POLICIES } from "./support.ts";

/** The types and attribute paths of one provider that the rules name and its schema lacks. */
export async function namesMissingFrom(schemas, provider) {
  const named = [...typesInSources(), ...(await pathsInTables())].filter(([type]) =>
    type.startsWith(`${provider}_`),
  );
  if (named.length === 0) throw new Error(`No rule names a resource of ${provider}.`);
  return named
    .filter(([type, path]) => !(path?.split(".") ?? []).reduce(step, schemas[type]?.block))
    .map((name) => name.join(" "));
}

function typesInSources() {
  return globSync("{exposure,lib,safety}/**/*.rego", {
    cwd: POLICIES,
    absolute: true,
    ignore: "**/*_test.rego",
  })
    .flatMap((file) => readFileSync(file, "utf8").match(/\b[a-z]+_\w+/g) ?? [])
    .map((type) => [type]);
}

async function pathsInTables() {
  const rows = await askOpa(
    '[row | some table in ["settings", "policies"]; row := data.rules[_][_][table][_]]',
  );
  const firewalls = await askOpa('data.rules.exposure["open-ingress"].firewalls');
  return [
    ...rows.flatMap(([type, path, , , excuses = []]) => [path, ...excuses].map((at) => [type, at])),
    ...Object.entries(firewalls).flatMap(([type, shape]) => {
      const { block, inherits, sources, protocol, ports = ["from_port", "to_port"], when } = shape;
      const inBlock = (key) => (block ? `${block}.${key}` : key);
      const shared = [...sources, ...Object.keys(when ?? {})];
      const paths = [
        ...[protocol, ...ports].map(inBlock),
        ...(inherits ? shared : shared.map(inBlock)),
      ];
      return paths.map((path) => [type, path]);
    }),
  ];
}

// A schema nests through blocks, or through attributes whose type is a collection of objects.
function step(node, name) {
  if (Array.isArray(node)) return node[0] === "object" ? node[1][name] : step(node[1], name);
  return node?.block_types?.[name]?.block ?? node?.attributes?.[name]?.type;
}
