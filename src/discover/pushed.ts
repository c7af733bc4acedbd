import type { ChangedFiles } from "./changed.ts";
import { git } from "./git.ts";

/** What a push changes. It needs no history, and holds for a forced push too. */
export async function pushedChanges(top: string, before: string): Promise<ChangedFiles> {
  const flags = ["--name-only", "--no-renames", "-z"];
  const { failed, stdout } = await git(top, ["diff", ...flags, before, "HEAD", "--"]);
  return failed ? undefined : stdout.split("\0").slice(0, -1);
}
