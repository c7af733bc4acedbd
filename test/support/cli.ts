import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";

const CLI = join(import.meta.dirname, "../../dist/cli.js");

export async function plumbline(args, options = {}) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [CLI, ...args], {
    reject: false,
    ...options,
  });
  return { exitCode, stdout, stderr, json: () => JSON.parse(stdout) };
}

export async function writeFiles(dir, files) {
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), content);
  }
}

/** A folder with a space in its path, removed when the test ends. */
export async function folderWith(files = {}, onFinished = onTestFinished) {
  const dir = await realpath(await mkdtemp(join(tmpdir(), "plumbline test-")));
  onFinished(() => rm(dir, { recursive: true, force: true }));
  await writeFiles(dir, files);
  return dir;
}

export async function applyIn(engine, cwd, ...args) {
  await execa(engine, ["init", "-input=false"], { cwd });
  await execa(engine, ["apply", "-auto-approve", "-input=false", ...args], { cwd });
}
