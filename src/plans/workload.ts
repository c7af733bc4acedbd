import { UserError } from "../errors.ts";
import type { Gates } from "../policy/gate/gates.ts";
import { chooseTrial } from "../policy/trial-roots.ts";
import { Disk } from "../repo/disk.ts";
import { withoutEmpty } from "../report/fields.ts";
import type { Account, Report } from "../report/report.ts";
import { accountOfGivenPlans } from "../roots/account.ts";
import type { Project } from "../roots/project.ts";
import { selectRoots } from "../roots/select.ts";
import { shardsOf } from "../roots/shards.ts";
import { unusedGateWarnings } from "../roots/unused-gates.ts";
import type { Options } from "../settings/options.ts";
import { freshPlan } from "./fresh.ts";
import { givenPlans } from "./given.ts";
import { withInitHint } from "./init-hint.ts";
import type { PlanSource } from "./source.ts";

/** The roots of one run, with what the report says of the run as a whole. */
interface Workload extends Pick<Report, "deletedRoots" | "movedRoots" | "shard"> {
  sources: PlanSource[];
  inOtherShards: PlanSource[];
  /** Roots that are planned only to try the change's gate, and how many more it concerns. */
  trial?: { sources: PlanSource[]; untried: number };
  account: Account;
}

/** Only a command that passes `test` on runs tests, so an input meant for reviews starts none on a schedule. */
export async function workloadOf(
  options: Options,
  project: Project & Gates,
  { test = false, tries = false } = {},
): Promise<Workload> {
  if (options.plan.length > 0) {
    if (test)
      throw new UserError(
        '"test" runs only in roots that Plumbline plans. Leave out either it or "plan".',
      );
    const sources = givenPlans(options, project.context);
    const dirs = sources.map(({ root }) => root.dir);
    const disk = new Disk(project.context.top);
    const warnings = await unusedGateWarnings({ dirs, disk }, options, project);
    const account = withoutEmpty({ ...(await accountOfGivenPlans(dirs, project)), warnings });
    return { sources, inOtherShards: [], account };
  }
  const { chosen, deleted, moved, account } = await selectRoots(options, project);
  const wanted = options.shard;
  const trial = tries ? await chooseTrial(options, project, chosen) : { roots: [], untried: 0 };
  // A trial's root has its place in a shard, whose job has its credentials. No report owes its plan.
  const split = wanted && shardsOf([...chosen, ...trial.roots], wanted.count);
  const isOwed = (name: string): boolean => !trial.roots.some((root) => root.name === name);
  const shard = wanted &&
    split && { index: wanted.index, roots: split.map((names) => names.filter(isOwed)) };
  const fresh = chosen.map((root) => freshPlan(root, options, test));
  const all = project.settings.file === undefined ? fresh.map(withInitHint) : fresh;
  const isOwn = ({ root }: PlanSource): boolean =>
    !shard || Boolean(split?.[shard.index - 1]?.includes(root.name));
  return {
    sources: all.filter(isOwn),
    inOtherShards: all.filter((source) => !isOwn(source)),
    trial: {
      sources: trial.roots.map((root) => freshPlan(root, options)).filter(isOwn),
      untried: trial.untried,
    },
    deletedRoots: deleted,
    movedRoots: moved,
    shard,
    account: await account(),
  };
}
