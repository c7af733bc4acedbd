import { z } from "zod";
import { scrubAddress, scrubbedBy } from "./scrub.ts";

// The kinds of field that a report is made of. Whatever is shown without escaping has a pattern.

/** Every known secret is taken out of it. */
export const text = z.string();
export const flag = z.literal(true).optional();
export const count = z.int().nonnegative();

/** A name that stands in the repository or that Plumbline made up, and never a value. */
export function verbatim(schema: z.ZodString = z.string()): z.ZodString {
  return scrubbedBy(schema, (name) => name);
}

export const publicName = verbatim();
export const addressField = scrubbedBy(z.string(), scrubAddress);

/** From the repository's top. */
export const placeFields = { file: publicName.optional(), line: count.optional() };

/** Fields of a later release pass through it, and its type has only those of this one. */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as z.ZodType as z.ZodObject<Shape>;
}

/** Leaves out what is unset, false, "" or an empty list, as a report does. */
export function withoutEmpty<T extends object>(
  fields: T,
): { [K in keyof T]?: Exclude<T[K], false | undefined> } {
  const kept = Object.entries(fields).filter(([, one]) => (Array.isArray(one) ? one.length : one));
  return Object.fromEntries(kept) as never;
}

/** For objects by the thousand. A spread that adds a field gives each a hidden class of its own, which slows every reader. */
export function withFields<T extends object, F extends object>(object: T, fields: F): T & F {
  return Object.assign({}, object, fields);
}
