import { posix } from "node:path";
import { type Module, type Modules, parseFile } from "../../discover/modules.ts";
import { readTextIn } from "../../discover/tree.ts";
import { LOCK_FILE } from "../../engine/lock-file.ts";
import { declaredInFiles } from "./hygiene-files.ts";
import {
  majorOfTag,
  mergeProviders,
  parseModuleSource,
  providerSource,
} from "./hygiene-sources.ts";
import type { ModuleCall, Place } from "./hygiene-types.ts";
import { type Majors, majorsOf } from "./hygiene-versions.ts";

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
  for (const { name, place, major } of await lockedProviders(modules, lockDir)) {
    const declared = found.get(name);
    // A lock file that the constraint has left behind cannot be what `init` takes.
    if (major < (declared?.lowest ?? 0)) continue;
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

async function lockedProviders(
  { tree }: Modules,
  dir: string,
): Promise<{ name: string; place: Place; major: number }[]> {
  const file = posix.join(dir, LOCK_FILE);
  const text = await readTextIn(tree, file);
  if (text === undefined) return [];
  const { blocks } = await parseFile(file, text, "configuration");
  return blocks.flatMap(({ type, labels: [source], line, attributes }) => {
    const major = majorsOf(String(attributes.get("version")?.literal))?.highest;
    if (type !== "provider" || !source || major === undefined) return [];
    return { name: providerSource(source), place: { file, line }, major };
  });
}
