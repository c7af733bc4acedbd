import type { Tree } from "../discover/tree.ts";
import { UserError } from "../errors.ts";

/** The commit that a change is judged against. */
export interface Base {
  commit: string;
  tree: Tree;
  /** The files that git tracks in the checkout. */
  tracked: Set<string> | undefined;
}

export interface BaseSource {
  fetch?: boolean;
  /** Stands in when git cannot supply the commit, as without credentials. */
  remote?: (commit: string) => Tree;
}

export async function openBase(ref: string, top: string, source: BaseSource = {}): Promise<Base> {
  const [{ fetchCommit, resolveCommit, trackedFiles }, { gitTree }] = await Promise.all([
    import("../discover/git.ts"),
    import("../discover/git-tree.ts"),
  ]);
  const tracked = await trackedFiles(top);
  // Only a workflow's commits are fetched: the CLI stays off the network.
  if (source.fetch) await fetchCommit(top, ref);
  const commit = await resolveCommit(top, ref);
  if (commit) return { commit, tracked, tree: gitTree(top, commit) };
  if (source.remote) return { commit: ref, tracked, tree: source.remote(ref) };
  throw new UserError(
    `The base "${ref}" is not a commit of this repository. Check its name, or get it with "git fetch".`,
  );
}
