import { readTextIn } from "../../repo/tree.ts";
import { holdsRoot, isAutoVarFile } from "../../terraform/config/file-names.ts";
import type { Modules } from "../../terraform/config/modules.ts";
import { ReachedModules, type RepoFiles } from "../reads/reached-modules.ts";
import { addRootFiles } from "../reads/root-files.ts";
import { backendOf } from "./backends.ts";
import type { RootCandidate } from "./candidate.ts";
import { remoteStateSources } from "./output-sources.ts";
import { ownState, statesRead } from "./remote-state.ts";

export interface RootEvidence {
  because: string;
  /** A provider block, a var file or a backend with no settings is also found in modules. */
  strength: "backend" | "empty backend" | "weak";
}

const BACKEND_TEXT = /^[^#\n]*(?:\bbackend\s+["\w]|\bcloud\s*\{|"(?:backend|cloud)"\s*:)/m;
const PROVIDER_TEXT = /^\s*provider\s+["\w]|"provider"\s*:\s*[{[]/m;

/** What makes a folder look like a plain root, if anything does. */
export async function rootEvidence(
  dir: string,
  modules: Modules,
): Promise<RootEvidence | undefined> {
  const { blocks, broken, files, names } = await modules.at(dir);
  const backend = backendOf(blocks);
  if (backend) {
    const isEmpty = backend.attributes.size + backend.blocks.length === 0;
    return {
      because: backend.type === "cloud" ? "declares a cloud block" : "declares a backend",
      strength: isEmpty ? "empty backend" : "backend",
    };
  }
  // A syntax error hides blocks from the parser, and the root must stay so that its plan fails.
  const texts = await Promise.all(broken.map((file) => readTextIn(modules.tree, file)));
  // So does UTF-16, whose words can be read without its NULs and its byte order mark.
  const shows = (pattern: RegExp): boolean =>
    texts.some((text = "") => pattern.test(text.replaceAll("\0", "").replaceAll("\ufffd", "")));
  if (shows(BACKEND_TEXT)) return { because: "declares a backend", strength: "backend" };
  if (blocks.some(({ type }) => type === "provider") || shows(PROVIDER_TEXT))
    return { because: "configures a provider", strength: "weak" };
  const varFile = files.length > 0 && names.find(isAutoVarFile);
  return varFile ? { because: `holds ${varFile}`, strength: "weak" } : undefined;
}

/** Whether a plan of the folder could hold anything to create or destroy. */
export async function managesResources(dir: string, modules: Modules): Promise<boolean> {
  const { blocks, broken } = await modules.at(dir);
  return broken.length > 0 || blocks.some(({ type }) => /^(?:resource|module|removed)$/.test(type));
}

export async function readPlain(
  dir: string,
  because: string,
  repository: RepoFiles,
): Promise<RootCandidate> {
  const { real, links } = repository.disk.follow(dir);
  const code = new ReachedModules(repository, real);
  for (const path of links) code.reads.asIs({ path });
  // A new Terragrunt or Stack file changes how the folder is planned.
  code.reads.named(real, (name) => holdsRoot([name]));
  await code.enter(real, ...addRootFiles(real, code.reads, repository));
  await code.complete();
  await code.enterTestModules();
  const [root] = code.scopes;
  return {
    dir,
    kind: "plain",
    because,
    codeDir: dir,
    calls: code.calls,
    dependsOn: [],
    size: code.size,
    reads: code.reads,
    state: root ? await ownState(root) : [],
    statesRead: await statesRead(code.scopes, real),
    outputSources: (ownersOf) => remoteStateSources(code.scopes, real, ownersOf),
  };
}
