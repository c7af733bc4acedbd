import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import type { ChangedFile } from "./github/pulls.ts";

/** Contents by path; null deletes. */
export type Files = Record<string, string | null>;

// Cut off from the developer's own hooks, signing and identity.
const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_COMMITTER_NAME: "author",
  GIT_COMMITTER_EMAIL: "author@example.com",
};

export async function git(cwd: string, ...args: string[]) {
  return (await execa("git", args, { cwd, env: GIT_ENV, extendEnv: false })).stdout;
}

export async function writeFiles(dir: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    if (content === null) {
      await rm(path, { recursive: true });
    } else {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
    }
  }
}

/** An author's clone on `main`, with no commit yet, and its bare origin. */
export async function createRepo() {
  const top = await realpath(await mkdtemp(join(tmpdir(), "plumbline-repo-")));
  const dir = join(top, "author");
  const origin = pathToFileURL(join(top, "origin.git")).href;
  const run = (...args: string[]) => git(dir, ...args);
  await git(top, "init", "--bare", "--initial-branch=main", "origin.git");
  await git(top, "init", "--initial-branch=main", "author");
  await run("remote", "add", "origin", origin);

  return {
    dir,
    origin,
    git: run,
    write: (files: Files) => writeFiles(dir, files),
    branch: (name: string, from = "main") => run("switch", "--create", name, from),
    switchTo: (name: string) => run("switch", name),
    push: () => run("push", "--force", "origin", "HEAD"),
    remove: () => rm(top, { recursive: true, force: true }),

    /** Commits the whole working tree and returns the commit. */
    async commit(files: Files = {}, message = "Change the configuration") {
      await writeFiles(dir, files);
      await run("add", "--all");
      await run("commit", "--allow-empty", "--message", message);
      return run("rev-parse", "HEAD");
    },

    /** Publishes the test merge as GitHub does, with the base as first parent, and returns it. */
    async testMerge(number: number, head: string, base = "main") {
      await run("switch", "--detach", base);
      await run("merge", "--no-ff", "--message", `Merge ${head} into ${base}`, head);
      const merge = await run("rev-parse", "HEAD");
      await run("switch", "-");
      const refs = [`${merge}:refs/pull/${number}/merge`, `${head}:refs/pull/${number}/head`];
      await run("push", "--force", "origin", ...refs);
      return merge;
    },

    /** A new workspace as actions/checkout leaves it: one commit, detached unless on a branch. */
    async checkout(sha: string, ref: string) {
      const workspace = await mkdtemp(join(top, "work space-"));
      const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
      const local = branch
        ? `refs/remotes/origin/${branch}`
        : ref.replace("refs/", "refs/remotes/");
      await git(workspace, "init");
      await git(workspace, "remote", "add", "origin", origin);
      await git(workspace, "fetch", "--no-tags", "--depth=1", "origin", `+${sha}:${local}`);
      await git(workspace, "checkout", "--force", ...(branch ? ["-B", branch] : []), local);
      return workspace;
    },

    /** What GitHub lists for a pull request: the changes since the merge base. */
    async changedFiles(head: string, base = "main") {
      const diff = await run("diff", "--name-status", "--find-renames", "-z", `${base}...${head}`);
      const entries = diff.matchAll(/(?:R\d+\0(?<from>[^\0]+)|(?<letter>\w))\0(?<name>[^\0]+)\0/g);
      return Array.from(entries, ({ groups = {} }): ChangedFile => {
        const { from, letter, name: filename = "" } = groups;
        if (from) return { filename, status: "renamed", previous_filename: from };
        if (letter === "A") return { filename, status: "added" };
        return { filename, status: letter === "D" ? "removed" : "modified" };
      });
    },
  };
}

export type Repo = Awaited<ReturnType<typeof createRepo>>;
