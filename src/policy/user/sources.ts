import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { leavesTop } from "../../repo/paths.ts";
import type { GateFiles, GatePath } from "../../settings/gate.ts";
import { isSentinelFile } from "../sentinel/config/names.ts";
import type { PolicyPath } from "../types.ts";

export interface PolicySources {
  policies: PolicyPath[];
  data: PolicyPath[];
  /** For one plan, or one test. */
  timeoutMs: number;
}

/** Puts a gate's files on disk, where `opa` can read them. */
export async function writeSources(gate: GateFiles, scratch: string): Promise<PolicySources> {
  const place = async ({ path, files }: GatePath, folder: string): Promise<PolicyPath> => {
    const copy = join(scratch, folder, files.has(path) ? posix.basename(path) : "");
    for (const [file, content] of files) {
      const target = join(copy, posix.relative(path, file));
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, content);
    }
    return { path: copy, shown: path };
  };
  return {
    policies: await Promise.all(gate.policies.map((path, i) => place(path, `policy-${i}`))),
    data: await Promise.all(gate.data.map((path, i) => place(path, `data-${i}`))),
    timeoutMs: timeoutOf(gate),
  };
}

/** The gate with only the policy files that are Rego or bundles. */
export function withoutSentinel(gate: GateFiles): GateFiles {
  const policies = gate.policies.flatMap(({ path, files }) => {
    const kept = [...files].filter(([file]) =>
      file === path
        ? !isSentinelFile(file)
        : file.endsWith(".rego") && !leavesTop(posix.relative(path, file)),
    );
    return kept.length > 0 ? { path, files: new Map(kept) } : [];
  });
  return { ...gate, policies };
}

export function timeoutOf({ settings }: GateFiles): number {
  return settings.config.policy["timeout-seconds"] * 1000;
}
