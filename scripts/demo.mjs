// Usage: demo.mjs ENGINE [REVIEW FLAGS]. Only the review goes to stdout.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { cli, top } from "./setup/paths.mjs";

const BLOCKED = 3;
const [engine, ...flags] = process.argv.slice(2);
const dir = mkdtempSync(join(tmpdir(), "plumbline-demo-"));
const root = join(dir, "shop");

// Stop the child and carry on to the clean-up, rather than die at once.
const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupt.abort());
const run = execa({ cwd: dir, cancelSignal: interrupt.signal });

function useExample(stage) {
  cpSync(join(top, "examples/demo", stage), root, { recursive: true });
}

try {
  console.error(`Applying examples/demo/before with ${engine} in a temporary folder.`);
  useExample("before");
  await run(engine, ["init", "-input=false"], { cwd: root });
  await run(engine, ["apply", "-input=false", "-auto-approve"], { cwd: root });

  console.error("Changing it to examples/demo/after, and reviewing the change.\n");
  useExample("after");
  const { exitCode = 1 } = await run(
    process.execPath,
    [cli, "review", "shop", "--engine", engine, ...flags],
    { stdio: "inherit", reject: false },
  );
  // A blocked change is Plumbline at work, so the demo has succeeded.
  process.exitCode = exitCode === BLOCKED ? 0 : exitCode;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(dir, { recursive: true, force: true });
}
