import { below } from "./paths.ts";

const SAMPLES = new Set(["examples", "test", "tests", "fixtures"]);

/** Only the names below `start` count: whoever starts inside an example means to plan it. */
export function isSample(dir: string, start: string): boolean {
  return below(dir, start)
    .split("/")
    .some((name) => SAMPLES.has(name));
}
