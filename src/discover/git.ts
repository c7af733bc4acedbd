import { execa } from "execa";

/** The checked-out commit followed by its parents. Empty outside a repository. */
export async function headAndParents(dir: string): Promise<string[]> {
  const git = execa({ cwd: dir, reject: false, stdin: "ignore" });
  const head = await git("git", ["rev-parse", "--verify", "HEAD"]);
  if (head.failed) return [];
  // In a shallow clone HEAD^ does not resolve, but the commit still names its parents.
  const { stdout } = await git("git", ["cat-file", "commit", "HEAD"]);
  const header = stdout.split("\n\n", 1)[0] ?? "";
  return [head.stdout, ...(header.match(/(?<=^parent )\w+$/gm) ?? [])];
}
