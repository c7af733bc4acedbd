import { type Dirent, existsSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, posix, resolve } from "node:path";
import { pathFrom, UNREADABLE, unlessCode } from "../files.ts";
import { getOrCompute } from "../group.ts";
import { childOf } from "./paths.ts";

const MAX_LINKS = 40;

export function isSkipped(folder: string): boolean {
  return folder.startsWith(".") || folder === "node_modules";
}

interface Followed {
  readonly real: string;
  readonly links: readonly string[];
}

/** Folders and links as they are on disk, each listed once. With no top, it is empty. */
export class Disk {
  readonly #top: string | undefined;
  readonly #listed = new Map<string, Map<string, Dirent>>();
  readonly #links = new Map<string, string[]>();
  readonly #followed = new Map<string, Followed>();

  constructor(top: string | undefined) {
    this.#top = top;
  }

  names(dir: string): string[] {
    return [...this.#entries(dir).keys()];
  }

  has(dir: string, name: string): boolean {
    return this.#entries(dir).has(name);
  }

  /** Lists no folder that is missing. */
  exists(path: string): boolean {
    let dir = ".";
    for (const step of path.split("/")) {
      if (!this.has(dir, step)) return false;
      dir = childOf(dir, step);
    }
    return true;
  }

  isFile(path: string): boolean {
    return this.#entries(posix.dirname(path)).get(posix.basename(path))?.isFile() ?? false;
  }

  links(dir: string): string[] {
    return getOrCompute(this.#links, dir, () =>
      this.names(dir).filter((name) => this.#entries(dir).get(name)?.isSymbolicLink()),
    );
  }

  /** `dir` and the folders below it that `enters` lets in. Links are not followed. */
  folders(dir: string, enters: (dir: string) => boolean = () => true): string[] {
    const found = [dir];
    for (const parent of found) {
      for (const [name, entry] of this.#entries(parent)) {
        if (!entry.isDirectory() || isSkipped(name)) continue;
        if (enters(childOf(parent, name))) found.push(childOf(parent, name));
      }
    }
    return found;
  }

  /** Where a path leads, whether or not anything is there, and the links on the way. */
  follow(path: string): Followed {
    return getOrCompute(this.#followed, path, () => this.#walk(path));
  }

  #walk(path: string): Followed {
    const links: string[] = [];
    const steps = path.split("/");
    let real = ".";
    for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
      if (step === "" || step === ".") continue;
      const next = step === ".." ? posix.join(real, step) : childOf(real, step);
      if (links.length < MAX_LINKS && this.links(real).includes(step)) {
        links.push(next);
        steps.unshift(...this.#target(real, step).split("/"));
      } else real = next;
    }
    return { real, links };
  }

  #target(dir: string, name: string): string {
    const folder = resolve(this.#top ?? "", dir);
    const target = readlinkSync(resolve(folder, name));
    return isAbsolute(target)
      ? pathFrom(realpathSync(folder), target)
      : target.replaceAll("\\", "/");
  }

  #entries(dir: string): Map<string, Dirent> {
    return getOrCompute(this.#listed, dir, () => {
      const top = this.#top;
      if (top === undefined) return new Map();
      const folder = resolve(top, dir);
      // Many that are asked for are missing, and an error costs several times this question.
      if (!existsSync(folder)) return new Map();
      const entries = unlessCode(UNREADABLE, () => readdirSync(folder, { withFileTypes: true }));
      return new Map(entries?.map((entry) => [entry.name, entry]));
    });
  }
}
