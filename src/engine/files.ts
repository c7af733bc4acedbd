import { readFile } from "node:fs/promises";
import { relative, sep } from "node:path";

export async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw error;
  }
}

/** The text without its byte order mark, and "" for a missing file. */
export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await unlessMissing(readFile(path)));
}

export function pathFrom(base: string, path: string): string {
  return relative(base, path).replaceAll(sep, "/") || ".";
}
