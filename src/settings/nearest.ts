import { closest } from "fastest-levenshtein";

export function didYouMean(wrong: string, valid: string[]): string {
  return `Did you mean "${closest(wrong.slice(0, 100).toLowerCase(), valid)}"?`;
}
