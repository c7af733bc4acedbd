import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { withSavedPlan } from "../../src/engine/plan.ts";
import { versionScript } from "../support/releases.ts";
import { engines, fixture, readRun, snapshot, writeFiles } from "./fixture.ts";

const resource = 'resource "terraform_data" "app" {}\n';

function read(root, options = {}) {
  const choice = { dir: root.dir, engine: "auto", backendConfig: [], ...options };
  return withSavedPlan(join(root.dir, "saved"), choice, root.context, readRun);
}

describe.each(engines)("a plan that %s saved", (engine) => {
  it("is read with the folder's initialisation, or with a private one", async () => {
    const root = await fixture(engine, {
      "main.tf": 'terraform {\nbackend "local" {}\n}\nresource "random_id" "a" { byte_length = 2 }',
    });
    await root.byHand("init");
    await root.byHand("plan", "-out=saved");
    const expected = { engine: { name: engine }, diagnostics: [], changes: ["create random_id.a"] };

    const initialised = snapshot(root.top);
    expect(await read(root)).toMatchObject(expected);
    expect(root.lines).toEqual([]);
    expect(snapshot(root.top)).toEqual(initialised);

    rmSync(join(root.dir, ".terraform"), { recursive: true });
    rmSync(join(root.dir, ".terraform.lock.hcl"));
    const fresh = snapshot(root.top);
    expect(await read(root)).toMatchObject(expected);
    expect(await read(root, { backendConfig: ["path=other.tfstate"] })).toMatchObject(expected);
    expect(snapshot(root.top)).toEqual(fresh);
  });

  it("needs the engine and version that wrote it, even with no provider", async () => {
    const root = await fixture(engine, { "main.tf": resource });
    await root.byHand("plan", "-out=saved");
    const run = await read(root);
    expect(run).toMatchObject({ engine: { name: engine }, changes: ["create terraform_data.app"] });

    const other = engines.find((name) => name !== engine);
    expect((await read(root, { engine: other })).errors).toMatchObject([
      { detail: `Set engine to "${engine}" or "auto".` },
    ]);

    root.install({ [engine]: versionScript(engine, "1.6.0") });
    expect((await read(root)).errors[0].summary).toMatch(
      new RegExp(`^Cannot install \\w+ ${run.engine.version}`),
    );
  });
});

it("reads a plan that OpenTofu encrypted", async () => {
  const root = await fixture("tofu", {
    "main.tf": `${resource}terraform {
      encryption {
        key_provider "pbkdf2" "key" {
          passphrase = "a passphrase for this test"
          iterations = 200000
        }
        method "aes_gcm" "main" { keys = key_provider.pbkdf2.key }
        plan { method = method.aes_gcm.main }
      }
    }`,
    ".terraform-version": "1.5.7",
  });
  await root.byHand("plan", "-out=saved");
  expect((await read(root)).changes).toEqual(["create terraform_data.app"]);
});

it("refuses a missing, empty or cut-off file", async () => {
  const root = await fixture("tofu", { "main.tf": resource });
  const summary = async () => (await read(root)).errors.map((error) => error.summary).join();
  expect(await summary()).toBe("Cannot read the saved plan infra/saved: there is no such file");

  await root.byHand("plan", "-out=saved");
  for (const saved of [readFileSync(join(root.dir, "saved")).subarray(0, 200), ""]) {
    writeFiles(root.dir, { saved });
    expect(await summary()).toMatch(/it is cut off, or is not a plan$/);
  }
});
