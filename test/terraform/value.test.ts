import { expect, it } from "vitest";
import { Hidden, sidesOf, UNKNOWN } from "../../src/terraform/plan/value.ts";

const update = (before, after, marks = {}) =>
  sidesOf({ actions: ["update"], before, after, ...marks });

it("gives both sides one object for an attribute that stays", () => {
  const { before, after } = update({ tags: { a: "1" }, size: 1 }, { tags: { a: "1" }, size: 2 });
  expect(after.get("tags")).toBe(before.get("tags"));
  expect([before.get("size"), after.get("size")]).toEqual([1, 2]);
});

it.each([
  ["gains a mark", { after_sensitive: { tags: { a: true } } }, [false, true]],
  ["loses a mark", { before_sensitive: { tags: { a: true } } }, [true, false]],
])("keeps the sides of an equal attribute apart when it %s", (_name, marks, expected) => {
  const { before, after } = update({ tags: { a: "1" } }, { tags: { a: "1" } }, marks);
  expect([before, after].map((side) => side.get("tags").get("a").marked)).toEqual(expected);
});

it("keeps them apart when a part of it becomes unknown", () => {
  const marks = { after_unknown: { tags: { b: true } } };
  const { before, after } = update({ tags: { a: "1" } }, { tags: { a: "1" } }, marks);
  expect([before, after].map((side) => side.get("tags").get("b"))).toEqual([undefined, UNKNOWN]);
});

it("hides an equal value on the side whose name makes a secret of it", () => {
  const { before, after } = update(
    { name: "colour", value: ["Zq7xKv01wp"] },
    { name: "password", value: ["Zq7xKv01wp"] },
  );
  expect(before.get("value")).toEqual(["Zq7xKv01wp"]);
  expect(after.get("value")[0]).toBeInstanceOf(Hidden);
});
