import type { Module, Modules } from "../../discover/modules.ts";
import { declaredInFiles } from "./hygiene-files.ts";
import { majorOfTag, mergeProviders, parseModuleSource } from "./hygiene-sources.ts";
import type { ModuleCall, Place } from "./hygiene-types.ts";
import { type Majors, majorsOf } from "./hygiene-versions.ts";
import { lockedProviders } from "./locked-providers.ts";

interface Dependency {
  place: Place;
  kind: "module" | "provider";
  name: string;
}

export interface Upgrade extends Dependency {
  from: number;
  to: number;
}

/** By a key that is equal in two commits for the same dependency. */
type Dependencies = Map<string, Dependency & Majors>;

/** `init` takes the newest version allowed. With no upper bound at the base, that was any. */
export async function majorUpgrades(
  lockDir: string,
  codeIn: (modules: Modules) => Promise<Module>,
  base: Modules,
  head: Modules,
): Promise<Upgrade[]> {
  const before = await dependenciesOf(base, await codeIn(base), lockDir);
  const after = await dependenciesOf(head, await codeIn(head), lockDir);
  return [...after].flatMap(([key, { lowest, highest, ...dependency }]) => {
    const [from, to] = [before.get(key)?.highest, highest ?? lowest];
    return from !== undefined && to !== undefined && to > from ? { ...dependency, from, to } : [];
  });
}

async function dependenciesOf(
  modules: Modules,
  root: Module,
  lockDir: string,
): Promise<Dependencies> {
  const { calls, providers } = await declaredInFiles(modules, root);
  const found: Dependencies = new Map(calls.flatMap(moduleDependency));
  for (const [name, { place, version }] of mergeProviders(providers)) {
    found.set(name, { place, kind: "provider", name, ...majorsOf(version) });
  }
  for (const { source: name, place, version } of await lockedProviders(modules, lockDir)) {
    const major = majorsOf(version)?.highest;
    const declared = found.get(name);
    // A lock file that the constraint has left behind cannot be what `init` takes.
    if (major === undefined || major < (declared?.lowest ?? 0)) continue;
    const isRequired = declared?.lowest === major;
    found.set(name, {
      place: isRequired ? declared.place : place,
      kind: "provider",
      name,
      highest: major,
    });
  }
  return found;
}

function moduleDependency({
  place,
  name,
  source,
  version,
}: ModuleCall): [string, Dependency & Majors][] {
  const parsed = parseModuleSource(source);
  if (parsed.kind !== "git" && parsed.kind !== "registry") return [];
  const majors =
    parsed.kind === "git" ? { highest: majorOfTag(parsed.ref) } : majorsOf(version ?? "");
  return [[`${place.address} ${parsed.repository}`, { place, kind: "module", name, ...majors }]];
}
