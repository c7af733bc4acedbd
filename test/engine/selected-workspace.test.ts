import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { selectedWorkspace } from "../../src/engine/workspace.ts";
import { folderWith } from "../support/cli.ts";

it("takes a root with no selection for one in the default workspace", async () => {
  const dir = await folderWith({ "main.tf": "" });
  expect(await selectedWorkspace({ dir }, {})).toBeUndefined();
});

it("does not take a selection that cannot be read for none", async () => {
  const dir = await folderWith({ "main.tf": "" });
  symlinkSync(".terraform", join(dir, ".terraform"));
  await expect(selectedWorkspace({ dir }, {})).rejects.toThrow("ELOOP");
});
