import { getOrCompute } from "../../group.ts";
import type { Inventory, Item } from "../inventory.ts";
import { madeFrom, type Party, partyOf, textsIn } from "../role-grants.ts";
import type { Inventories } from "../sides.ts";

const NOT_TARGET = new Set([
  "condition",
  "etag",
  "id",
  "member",
  "members",
  "policy_data",
  "role",
  "timeouts",
]);
const PLACES = ["project", "location", "region", "zone"];

/** Names what grants are on. Code has `orders` where state has `projects/shop/topics/orders`. */
export class Targets {
  readonly #before: Inventory;
  readonly #defaults = new Map<string, string>();

  constructor({ before }: Inventories) {
    this.#before = before;
  }

  /** `type` is the target's, such as `google_pubsub_topic`. Undefined when only apply can tell. */
  of(side: Inventory, grant: Item, type: string): Party | undefined {
    const written = Object.keys({ ...grant.values, ...(grant.change.after_unknown as object) })
      .filter((name) => !NOT_TARGET.has(name))
      .sort();
    const own = written.filter((name) => !PLACES.includes(name));
    const naming = own.length > 0 ? own : written;
    // A place that is null is planned as unknown, and is the provider's default.
    const unknown = written.filter(
      (name) =>
        side.isUnknown(grant, name) && (naming.includes(name) || side.isDerived(grant, name)),
    );
    if (unknown.length > 0) {
      const item = naming
        .flatMap((name) => (unknown.includes(name) ? madeFrom(side, grant, name, /^google_/) : []))
        .filter((one) => one.type === type);
      return item[0] && new Set(item).size === 1 ? partyOf(item[0]) : undefined;
    }

    const values = naming.flatMap((name) => textsIn(grant.values[name]));
    const paths = values.map(parse).sort((a, b) => b.names.length - a.names.length);
    const names = [...new Set(paths.flatMap((path) => path.names))];
    const place = (name: string): string =>
      paths.find((path) => path.places[name])?.places[name] ?? textsIn(grant.values[name])[0] ?? "";
    const isAt = ({ values: other }: Item): boolean =>
      written.every((name) => {
        const [theirs] = textsIn(other[name]);
        if (theirs === undefined) return true;
        if (PLACES.includes(name)) return [theirs, ""].includes(place(name));
        return parse(theirs).names.every((part) => names.includes(part));
      });
    const keys = ["id", "name", "email", "project_id", ...own];
    const item = [...values, ...names]
      .map((value) => side.named(value, [type], own.length > 0 ? keys : ["project_id"])?.item)
      .find((one) => one && (own.length === 0 || isAt(one)));
    const isAssumed = written.some((name) => PLACES.includes(name) && !place(name));
    if (item) return { ...partyOf(item), isAssumed };

    const places = PLACES.filter(
      (name) => own.length > 0 && (written.includes(name) || place(name)),
    );
    const where = places.map((name) => place(name) || this.#default(type, name)).filter(Boolean);
    const kind = type.slice("google_".length).replaceAll("_", " ");
    const name = `${kind} ${[...where, ...names].join("/")}`.trim();
    return { key: name, name, isAssumed };
  }

  /** The provider fills in a place that is left out. Where all such grants were in one, it is taken for that. */
  #default(type: string, name: string): string {
    return getOrCompute(this.#defaults, `${type} ${name}`, () => {
      const grants = this.#before.ofType(
        ...["member", "binding", "policy"].map((form) => `${type}_iam_${form}`),
      );
      const [only = "", ...others] = new Set(grants.flatMap(({ values }) => textsIn(values[name])));
      return others.length === 0 ? only : "";
    });
  }
}

function parse(value: string): { names: string[]; places: Record<string, string> } {
  const parts = value.split("/");
  if (!/^(?:b|projects|folders|organizations)\//.test(value) || parts.length % 2 === 1)
    return { names: [value], places: {} };
  const [names, places]: [string[], Record<string, string>] = [[], {}];
  for (let i = 0; i < parts.length; i += 2) {
    const [kind = "", name = ""] = [parts[i]?.slice(0, -1), parts[i + 1]];
    if (PLACES.includes(kind) && parts.length > 2) places[kind] = name;
    else names.push(name);
  }
  return { names, places };
}
