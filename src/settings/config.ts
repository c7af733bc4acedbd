import { z } from "zod";
import { day } from "./date.ts";
import { choice } from "./options.ts";

const text = z.string().trim().min(1, "must not be empty");

// YAML reads `2024` as a number, and a key with nothing after it as null.
const name = z.union([text, z.number().transform(String)], "expected a name");
const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const section = <T extends z.ZodObject>(schema: T) =>
  schema.nullish().transform((value): z.output<T> => value ?? schema.parse({}));

const waiver = z
  .strictObject({
    rule: text,
    address: text.optional(),
    root: text.optional(),
    reason: text,
    expires: day.optional(),
  })
  .refine(({ address, root }) => address ?? root, 'it needs an "address" or a "root" to waive');

const policy = z.strictObject({
  paths: z.array(text).nullish(),
  data: listOf(text),
  rules: z
    .record(text, choice(["deny", "warn", "off"]))
    .nullish()
    .transform((rules) => rules ?? {}),
  waivers: listOf(waiver),
  "allow-self-override": z.boolean().default(false),
  "timeout-seconds": z.number().positive().max(3600).default(60),
});

const ignore = z.strictObject({ address: text, attributes: listOf(text) });

const drift = z.strictObject({
  ignore: listOf(ignore),
  labels: z
    .array(z.string().trim().min(1).max(50, "a label has at most 50 characters"))
    .nullish()
    .transform((labels) => labels ?? ["drift"]),
  assignees: listOf(name.transform((login) => login.replace(/^@/, ""))).refine(
    ({ length }) => length <= 10,
    "GitHub takes at most 10 assignees",
  ),
  "max-new-issues": z.int().min(0).max(100).default(10),
});

export const configSchema = z.strictObject({
  roots: listOf(
    z.strictObject({
      dir: text,
      workspaces: listOf(name),
      "var-files": listOf(text),
      watch: listOf(text),
    }),
  ),
  exclude: listOf(text),
  "timeout-minutes": z.number().positive().max(1440).default(60),
  policy: section(policy),
  drift: section(drift),
});

export type Config = z.output<typeof configSchema>;
export type PolicyConfig = Config["policy"];
export type DriftIgnore = z.output<typeof ignore>;
export type Waiver = z.output<typeof waiver>;
