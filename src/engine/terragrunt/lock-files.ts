import { dirname } from "node:path";
import { glob } from "tinyglobby";
import { rememberLockFile } from "../lock-file.ts";
import { withLease } from "./lease.ts";

/** Terragrunt copies a lock file back to each unit that it initialises, dependencies included. */
export function keepingUnitLockFiles<T>(top: string, work: () => Promise<T>): Promise<T> {
  const remember = async (): Promise<() => Promise<void>> => {
    const units = await glob("**/terragrunt.hcl{,.json}", {
      cwd: top,
      absolute: true,
      dot: true,
      followSymbolicLinks: false,
      ignore: ["**/{.git,.terraform,.terragrunt-cache,.terragrunt-stack*,node_modules}/**"],
    });
    const restores: (() => Promise<void>)[] = [];
    for (const file of units) restores.push(await rememberLockFile(dirname(file)));
    return async () => {
      for (const restore of restores) await restore();
    };
  };
  return withLease(`lock files of ${top}`, remember, work);
}
