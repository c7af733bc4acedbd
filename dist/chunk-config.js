import { c as string, l as union, n as array, r as number, s as strictObject } from "./chunk-schemas.js";
// src/settings/config.ts
const text = string().min(1);
/** YAML reads `2024` as a number, and a key with nothing after it as null. */
const name = union([text, number().transform(String)], "expected a name");
const listOf = (item) => array(item).nullish().transform((items) => items ?? []);
const configSchema = strictObject({
	roots: listOf(strictObject({
		dir: text,
		workspaces: listOf(name),
		"var-files": listOf(text)
	})),
	exclude: listOf(text)
});
export { configSchema as t };
