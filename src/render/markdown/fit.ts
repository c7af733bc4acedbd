/** What can be left out, from the last to go to the first. */
const TIERS = [
  "errors",
  "denials",
  "rows",
  "error details",
  "danger addresses",
  "further denials",
  "warnings",
  "hints",
  "update addresses",
  "create addresses",
  "ways out",
  "danger bodies",
  "update bodies",
  "create bodies",
  "further findings",
  "further hints",
] as const;

export type Tier = (typeof TIERS)[number];

/** How many items of each tier one attempt at a document may show. It counts those it turns down. */
export class Allowance {
  readonly #left: Map<Tier, number>;
  readonly #refused = new Map<Tier, number>();

  constructor(quotas: Map<Tier, number>) {
    this.#left = new Map(quotas);
  }

  /** `countOf` is for items that each stand for several things. */
  take<T>(tier: Tier, items: T[], countOf = (some: T[]): number => some.length): T[] {
    const left = this.#left.get(tier) ?? 0;
    const taken = Math.min(left, items.length);
    this.#left.set(tier, left - taken);
    this.#refused.set(tier, this.refused(tier) + countOf(items.slice(taken)));
    return items.slice(0, taken);
  }

  refused(tier: Tier): number {
    return this.#refused.get(tier) ?? 0;
  }
}

/**
 * The fullest document that fits. It grows tier by tier, so the cost follows the size limit and not
 * the size of the plan, and no text is ever cut out of finished Markdown.
 */
export function fit(
  render: (allowance: Allowance) => string,
  fits: (text: string) => boolean,
): string {
  const quotas = new Map<Tier, number>();
  let best = render(new Allowance(quotas));
  for (const tier of TIERS) {
    let [fitting, tooMany] = [0, Number.POSITIVE_INFINITY];
    let complete = false;
    while (!complete && tooMany - fitting > 1) {
      const count = Number.isFinite(tooMany)
        ? Math.floor((fitting + tooMany) / 2)
        : Math.max(64, fitting * 4);
      const allowance = new Allowance(quotas.set(tier, count));
      const text = render(allowance);
      if (fits(text)) [best, fitting, complete] = [text, count, allowance.refused(tier) === 0];
      else tooMany = count;
    }
    if (!complete) break;
  }
  return best;
}
