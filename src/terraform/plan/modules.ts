import { getOrCompute } from "../../group.ts";
import { isRelativeSource } from "../config/sources.ts";
import type {
  RawBlock,
  RawCall,
  RawModule,
  RawPlan,
  RawStateModule,
  RawStateResource,
} from "./format.ts";

/** A module of a plan's `configuration`, which holds the downloaded ones too. */
export interface PlanModule {
  /** As in `module.app.`. Empty for the root. */
  prefix: string;
  module: RawModule | undefined;
  /** How it is called, and from where. */
  call?: RawCall | undefined;
  caller?: PlanModule;
}

/** The root, then each module right after its caller. */
export function modulesOfPlan(plan: RawPlan): PlanModule[] {
  const withCallees = (caller: PlanModule): PlanModule[] => [
    caller,
    ...Object.entries(caller.module?.module_calls ?? {}).flatMap(([name, call]) =>
      withCallees({ prefix: `${caller.prefix}module.${name}.`, module: call.module, call, caller }),
    ),
  ];
  return withCallees({ prefix: "", module: plan.configuration?.root_module });
}

/** Whether every module on the way to it is a folder beside the root. */
export function isLocalModule({ call, caller }: PlanModule): boolean {
  return !caller || (isRelativeSource(call?.source ?? "") && isLocalModule(caller));
}

export interface PlanBlock {
  block: RawBlock | RawCall;
  holder: PlanModule;
}

const indexes = new WeakMap<RawPlan, ReadonlyMap<string, PlanBlock>>();

/** Resources, data sources and module calls, by their address without keys. */
export function blocksOfPlan(plan: RawPlan): ReadonlyMap<string, PlanBlock> {
  return getOrCompute(indexes, plan, indexBlocks);
}

function indexBlocks(plan: RawPlan): Map<string, PlanBlock> {
  const blocks = new Map<string, PlanBlock>();
  for (const holder of modulesOfPlan(plan)) {
    const { prefix, module, call, caller } = holder;
    if (call && caller) blocks.set(prefix.slice(0, -1), { block: call, holder: caller });
    for (const block of module?.resources ?? [])
      blocks.set(prefix + block.address, { block, holder });
  }
  return blocks;
}

/** What the state held before the plan, with the data sources that the plan has read. */
export function priorResources(plan: RawPlan): RawStateResource[] {
  const within = (module: RawStateModule | undefined): RawStateResource[] =>
    (module?.resources ?? []).concat((module?.child_modules ?? []).flatMap(within));
  return within(plan.prior_state?.values?.root_module);
}
