import { pairElements } from "../diff/lists/pair.ts";
import type { Place } from "../diff/place.ts";
import { dialectOfEntry, isUnordered } from "../diff/providers.ts";
import { getOrCompute } from "../group.ts";
import type { ShownAttribute } from "../report/report.ts";
import { sidesOfResource } from "../report/stored/changes/attributes.ts";
import type { RawResourceChange } from "../terraform/plan/format.ts";
import type { Value } from "../terraform/plan/value.ts";

/** One step of a shown path. A side that lacks it is undefined. */
export interface Step {
  /** For a list element, its index in the real object, if it is there. */
  key: string | number;
  real: Value | undefined;
  code: Value | undefined;
  dialect: Place["dialect"];
}

/** The real object and the code's, in which the lines of their diff can be found again. */
export class Sides {
  readonly type: string;
  readonly top: Step;
  readonly #indexes = new Map<Value[], Map<number, number>>();

  constructor(resource: RawResourceChange) {
    const { before, after } = sidesOfResource(resource);
    this.type = resource.type ?? "";
    this.top = { key: "", real: before, code: after, dialect: "schema" };
  }

  /** They end early where the path leads on into a string. */
  stepsTo({ path, kind }: ShownAttribute): Step[] {
    const steps: Step[] = [];
    for (const [i, key] of path.entries()) {
      const { real, code, dialect } = steps.at(-1) ?? this.top;
      const at = { path: path.slice(0, i), dialect };
      if (typeof key === "string" && (real instanceof Map || code instanceof Map)) {
        const [is, wanted] = [real, code].map((side) =>
          side instanceof Map ? side.get(key) : undefined,
        );
        steps.push({ key, real: is, code: wanted, dialect: dialectOfEntry(key, wanted ?? is, at) });
      } else if (typeof key === "number" && Array.isArray(real) && Array.isArray(code)) {
        const alone = i === path.length - 1 && kind;
        if (alone === "remove") steps.push({ key, real: real[key], code: undefined, dialect });
        else if (alone === "add") steps.push({ key, real: undefined, code: code[key], dialect });
        else {
          const from = this.#realIndexes(real, code, at).get(key) ?? key;
          steps.push({ key: from, real: real[from], code: code[key], dialect });
        }
      } else break;
    }
    return steps;
  }

  #realIndexes(real: Value[], code: Value[], at: Place): Map<number, number> {
    return getOrCompute(this.#indexes, real, () => {
      const { pairs } = pairElements(real, code, !isUnordered(this.type, at));
      return new Map(pairs.map(({ from, to }) => [to, from]));
    });
  }
}
