import { z } from "zod";

const text = z.string().min(1);

/** YAML reads `2024` as a number, and a key with nothing after it as null. */
const name = z.union([text, z.number().transform(String)], "expected a name");
const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

export const configSchema = z.strictObject({
  roots: listOf(
    z.strictObject({
      dir: text,
      workspaces: listOf(name),
      "var-files": listOf(text),
    }),
  ),
  exclude: listOf(text),
});

export type Config = z.output<typeof configSchema>;
