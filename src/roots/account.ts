import { posix } from "node:path";
import { pathFrom } from "../files.ts";
import { isWithin } from "../repo/paths.ts";
import { withoutEmpty } from "../report/fields.ts";
import type { Account } from "../report/report.ts";
import type { Options } from "../settings/options.ts";
import { holdsRoot } from "../terraform/config/file-names.ts";
import { placeChangedFiles, type RootSearch } from "./changed-files.ts";
import { absentPolicyWarnings } from "./checkout.ts";
import { isExcluded } from "./configured.ts";
import { holdsCode } from "./deleted.ts";
import type { Deployable } from "./deployable.ts";
import { deployablesAt } from "./find/search.ts";
import type { Project } from "./project.ts";
import { unmatchedSettings } from "./unmatched.ts";
import { unusedGateWarnings } from "./unused-gates.ts";

/** All that a run leaves uncovered, by which a reader can tell what its verdict is worth. */
export async function accountOf(
  search: RootSearch,
  options: Options,
  project: Project,
): Promise<Account> {
  const { found, chosen, change, checkout, disk } = search;
  const { base, context, gate, settings } = project;
  const dir = pathFrom(context.top, context.dir);
  const named = options.roots.length > 0;
  const files = change && (await placeChangedFiles({ ...search, change }, options, project));
  const dirs = found.map((root) => root.dir);
  const excluded = named ? dirs.filter((folder) => isExcluded(folder, gate)) : [];

  const absent = new Set(checkout.absent.map((file) => posix.dirname(file)));
  const isSearched = (folder: string): boolean =>
    !named && isWithin(folder, dir) && !absent.has(folder);
  const isBusy = !change || chosen.length > 0 || change.files.includes(settings.file ?? "");
  const planned = chosen.map((root) => root.dir);
  let readers: Promise<Deployable[]> | undefined;
  const readsAny = async (some: string[]): Promise<boolean> =>
    (await (readers ??= search.withReads())).some(
      (root) => root.readAmong(some).length > 0 && planned.includes(root.dir),
    );
  return withoutEmpty({
    ...files,
    excluded: [...new Set([...excluded, ...(files?.excluded ?? [])])].sort(),
    changesUnknown: base && !change && (true as const),
    warnings: [
      ...unmatchedSettings(project, checkout.tracked, { dirs, isSearched }, isBusy),
      ...(base ? [] : absentPolicyWarnings(checkout, dir)),
      ...(await unusedGateWarnings({ dirs: planned, disk, readsAny }, options, project)),
    ],
  });
}

/** Plans that an earlier step made speak for their own folders, and for no other changed configuration. */
export async function accountOfGivenPlans(
  dirs: string[],
  { base, code }: Project,
): Promise<Account> {
  // A plan that lies in no root may be of any folder.
  for (const dir of dirs) if (!base || !(await holdsCode(code.head.tree, dir))) return {};
  const changed = (await base?.changedFiles()) ?? [];
  const files = changed.filter((file) => holdsRoot([posix.basename(file)]));
  const roots = files.length > 0 ? await deployablesAt([...new Set(dirs)], code.head) : [];
  const read = new Set(roots.flatMap((root) => root.readAmong(files)));
  return withoutEmpty({ outside: files.filter((file) => !read.has(file)).sort() });
}
