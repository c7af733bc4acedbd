import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";

// A folder may import those before it. The files at the top of src/ come before all.
const LAYERS = [
  "secrets",
  "report",
  "settings",
  "discover",
  "engine",
  "plan",
  "policy",
  "insight",
  "drift",
  "apply",
  "render",
  "github",
  "commands",
];
const ENTRY_POINTS = ["action.ts", "cli.ts"];

const folderOf = (file) => (file.includes("/") ? file.split("/")[0] : undefined);
const rankOf = (file) =>
  ENTRY_POINTS.includes(file) ? LAYERS.length : LAYERS.indexOf(folderOf(file));

it("imports point one way", () => {
  const files = globSync("**/*.ts", { cwd: "src" });
  expect(new Set(files.flatMap((file) => folderOf(file) ?? []))).toEqual(new Set(LAYERS));
  const backwards = files.flatMap((file) =>
    Array.from(readFileSync(join("src", file), "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g))
      .map(([, path]) => join(dirname(file), path))
      .filter((target) => rankOf(target) > rankOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(backwards).toEqual([]);
});
