import type { RootReport } from "../report/report.ts";
import { type Reading, suggestionsFor } from "./suggest.ts";

/** What a reviewer would work out from the plan. None of it decides the verdict. */
export async function insightsOf(reading: Reading): Promise<Partial<RootReport>> {
  return { suggestions: await suggestionsFor(reading) };
}
