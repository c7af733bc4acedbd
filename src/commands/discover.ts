import { shardCount, split } from "../discover/shards.ts";
import { renderDiscovery } from "../render/discovery.ts";
import type { Discovery } from "../report/discovery.ts";
import { type CliOptions, formatAmong, type Options } from "../settings/options.ts";
import type { Job } from "./context.ts";
import { selectRoots } from "./roots/select.ts";
import { readSetting } from "./setting.ts";
import type { Outcome } from "./terminal.ts";

export async function discover(options: Options, job: Job): Promise<Discovery> {
  const { chosen, deleted } = await selectRoots(options, await readSetting(options, job));
  const count = options.shard?.count ?? shardCount(chosen.length, options.shards);
  const shards = split(
    chosen.map(({ name, deployable }) => ({ name, size: deployable.size })),
    count,
  );
  const own = options.shard && new Set(shards[options.shard.index - 1]);
  return {
    roots: chosen
      .filter(({ name }) => !own || own.has(name))
      .map(
        ({
          name,
          dir,
          workspace,
          reason,
          readBy,
          deployable: { kind, calls, dependsOn, stack },
        }) => ({
          name,
          dir,
          ...(workspace && { workspace }),
          kind,
          reason,
          calls,
          dependsOn,
          readBy,
          ...(stack && { stack }),
        }),
      ),
    deletedRoots: deleted,
    shards,
  };
}

export async function printDiscovery(options: CliOptions, job: Job): Promise<Outcome> {
  const format = formatAmong(options, ["text", "markdown", "json", "mermaid"]);
  return { output: renderDiscovery(await discover(options, job), format), exitCode: 0 };
}
