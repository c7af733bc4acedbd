import type { Declarations } from "../../discover/declarations.ts";
import type { PlannedObject } from "../../plan/objects.ts";
import type { Step } from "../../plan/steps.ts";
import type { Wiring } from "../../plan/wiring.ts";
import type { EngineVersion, Suggestion } from "../../report/report.ts";
import type { Secrets } from "../../secrets/secrets.ts";

/** What suggestions are made from. */
export interface Facts {
  objects: PlannedObject[];
  wiring: Wiring;
  engine: EngineVersion | undefined;
  /** Declares nothing when a plan comes without its code. */
  head: Declarations;
  base: Declarations | undefined;
  secrets: Secrets;
}

export function namesIn(steps: Step[]): string[] {
  return steps.map(({ name }) => name);
}

/** Whether the engine is version 1.`minor` or later. */
export function isAtLeast({ engine }: Facts, minor: number): boolean {
  const [major = 1, own = minor] = engine?.version.split(".").map(Number) ?? [];
  return major > 1 || (major === 1 && own >= minor);
}

export type Place = Pick<Suggestion, "file" | "line">;

export function placeOf(block: Place | undefined): Place {
  return block ? { file: block.file, line: block.line } : {};
}
