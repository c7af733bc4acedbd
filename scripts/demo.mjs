// Usage: demo.mjs ENGINE [REVIEW FLAGS]. Only Plumbline's results go to stdout.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { cli, top } from "./setup/paths.mjs";

// Drift and a blocked change are Plumbline at work, so the demo has succeeded.
const RESULTS = [0, 2, 3];
const [engine, ...flags] = process.argv.slice(2);
const dir = mkdtempSync(join(tmpdir(), "plumbline-demo-"));

// Stop the child and carry on to the clean-up, rather than die at once.
const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupt.abort());
const run = execa({ cwd: dir, cancelSignal: interrupt.signal });

function copyExample(example, root) {
  cpSync(join(top, "examples/demo", example), join(dir, root), { recursive: true });
}

async function applyExample(example, root) {
  console.error(`\nApplying examples/demo/${example} with ${engine} in a temporary folder.`);
  copyExample(example, root);
  await run(engine, [`-chdir=${root}`, "init", "-input=false"]);
  await run(engine, [`-chdir=${root}`, "apply", "-input=false", "-auto-approve"]);
}

async function plumbline(...args) {
  const { exitCode } = await run(process.execPath, [cli, ...args, "--engine", engine], {
    stdio: "inherit",
    reject: false,
  });
  if (!RESULTS.includes(exitCode)) throw new Error(`plumbline ${args[0]} failed.`);
}

try {
  await applyExample("before", "shop");
  console.error("Changing it to examples/demo/after, and reviewing the change.\n");
  copyExample("after", "shop");
  await plumbline("review", "shop", ...flags);

  // With flags, stdout stays one document for a program to read.
  if (flags.length === 0) {
    await applyExample("site", "site");
    console.error("Deleting its file by hand, and checking for drift.\n");
    rmSync(join(dir, "site/public/robots.txt"));
    await plumbline("drift", "site");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(dir, { recursive: true, force: true });
}
