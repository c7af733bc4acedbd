import { expect, it } from "vitest";
import { item, said } from "../aws.ts";
import { firewall } from "./clouds.ts";

const PRIVATE = "10.0.0.0/8";
const rule = (name, before, after = before) =>
  item(`google_compute_firewall.${name}`, before, after);
const ssh = (action, rest = {}) => firewall(action, PRIVATE, ["22"], rest);
const to = (range) => ({ destination_ranges: [range] });

it("finds a loss when a list keeps all its rules and gains a deny", async () => {
  expect(await said([rule("a", ssh("allow")), rule("b", null, ssh("deny"))])).toEqual([
    `${PRIVATE} lost tcp/22 on network main through deny`,
  ]);
});

it("finds a gain when only a priority changes", async () => {
  const raised = rule("a", ssh("allow", { priority: 2000 }), { priority: 10 });
  expect(await said([raised, rule("b", ssh("deny"))])).toEqual([
    `${PRIVATE} gained tcp/22 on network main through deny`,
  ]);
});

it("holds a destination against the rules of those around it, and no others", async () => {
  const resources = [
    rule("wide", ssh("allow", to("10.1.0.0/16"))),
    rule("inside", null, ssh("allow", to("10.1.2.0/24"))),
    rule("beside", null, ssh("allow", to("10.2.2.0/24"))),
  ];
  expect(await said(resources)).toEqual([
    `${PRIVATE} gained tcp/22 on 10.2.2.0/24 in network main`,
  ]);
});
