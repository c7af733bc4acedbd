import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildReport } from "../../src/report/build.ts";
import { renderReport } from "../../src/sections/formats.ts";
import { listChanges } from "../../src/sections/listing.ts";
import { structureOf } from "../support/markdown.ts";
import { planOf, resource, rootOf } from "../support/plans.ts";
import { times } from "../support/times.ts";

const foldChanges = (roots) => listChanges(roots).folds;
const updated = (address, before, after) => resource(address, ["update"], { before, after });
const reportOf = (roots) =>
  buildReport(Object.entries(roots).map(([name, changes]) => rootOf(planOf(changes), name)));
const comment = (roots) => renderReport(reportOf(roots), "markdown", false);
const diff = (roots) => structureOf(comment(roots)).fences.join("").trimEnd().split("\n");

describe("instances", () => {
  const resized = (i, size = 2) => updated(`vm.web[${i}]`, { size: 1 }, { size });

  it("shows the same change once, and the one that differs by itself", () => {
    const changes = times(200, (i) => resized(i, i === 17 ? 64 : 2));
    expect(diff({ prod: changes })).toEqual([
      "! vm.web[17]  # differs from the other 199 in size",
      "!     size = 1 -> 64",
      "",
      "! vm.web[*]  # 199 instances",
      "#     [0] to [16], [18] to [199]",
      "!     size = 1 -> 2",
    ]);
    expect(comment({ prod: changes })).toContain("Update (200)");
    expect(renderReport(reportOf({ prod: changes }), "text", false)).toContain(
      "~ vm.web[*]  # 199 instances",
    );
  });

  it("leaves a few under their own addresses", () => {
    expect(
      diff({ prod: times(4, resized) }).filter((line) => line.includes("vm.web")),
    ).toHaveLength(4);
  });

  it("writes a value that holds the key once, and leaves alone one that only looks like it", () => {
    const made = (i) =>
      resource(`vm.web[${i}]`, ["create"], { after: { name: `web-${i}`, cpus: 2 } });
    expect(diff({ prod: times(12, made) })).toEqual([
      "+ vm.web[*]  # 12 instances",
      "#     [0] to [11]",
      "+     cpus = 2",
      '+     name = "web-<key>"',
    ]);
  });

  it("finds no odd one where a key occurs in the value by chance", () => {
    const subnet = (i) =>
      resource(`net.a[${i}]`, ["create"], { after: { cidr: `10.0.${i}.0/24`, open: i === 10 } });
    expect(diff({ prod: times(30, subnet) }).filter((line) => line.includes("net.a"))).toEqual([
      "+ net.a[10]  # differs from the other 29 in open",
      "+ net.a[*]  # 29 instances",
    ]);
  });

  it("keeps apart changes to different elements, and those with different causes", () => {
    const opened = (i) => {
      const rule = (port) => ({
        rule: [
          { name: i === 3 ? "ssh" : "web", port },
          { name: "dns", port: 53 },
        ],
      });
      return updated(`fw.a[${i}]`, rule(1), rule(2));
    };
    expect(diff({ prod: times(6, opened) })[0]).toContain("fw.a[3]  # differs from the other 5");

    const { roots } = reportOf({ prod: times(6, (i) => resized(i)) });
    roots[0].changes[0].follows = { cause: "net.a", through: "net.a" };
    expect(foldChanges(roots).map(({ count }) => count)).toEqual([1, 5]);
  });

  it("names every destroyed instance, in modules too", () => {
    const gone = (i) =>
      resource(`module.shop["s${i}"].db.main[0]`, ["delete"], { before: { id: `${i * 7}x` } });
    const lines = diff({ prod: times(80, gone) });
    expect(lines[0]).toBe("- module.shop[*].db.main[0]  # 80 instances");
    expect(lines.join().match(/"s\d+"/g)).toHaveLength(80);
    expect(lines.at(-1)).toBe("-     id = (various)");
  });

  it("counts what it leaves out in changes, not in folds", () => {
    const big = (name) =>
      times(10, (i) =>
        resource(`vm.${name}[${i}]`, ["create"], { after: { a: "x".repeat(25_000) } }),
      );
    expect(comment({ prod: ["a", "b", "c"].flatMap(big) })).toContain(
      "the attributes of 10 changes",
    );
  });

  it("loses no change and no new value", () => {
    const size = fc.constantFrom(1, 2, 3, "KEY");
    const sizes = fc.array(fc.tuple(fc.constantFrom("a", "b"), size), { maxLength: 30 });
    fc.assert(
      fc.property(fc.array(sizes, { minLength: 1, maxLength: 3 }), (given) => {
        const wanted = given.flatMap((own, root) =>
          own.map(([name, to], i) => `r${root} vm.${name}[${i}] ${to === "KEY" ? i : to}`),
        );
        const roots = given.map((own, root) =>
          rootOf(
            planOf(
              own.map(([name, to], i) =>
                updated(`vm.${name}[${i}]`, { n: -1 }, { n: to === "KEY" ? i : to }),
              ),
            ),
            `r${root}`,
          ),
        );
        const shown = foldChanges(roots).flatMap(({ change, keys, roots: names }) =>
          names.flatMap((root) =>
            (keys.length > 0 ? keys : [""]).map((key) => {
              const [attribute] = change.attributes;
              const value = "after" in attribute ? attribute.after : "";
              return `${root} ${change.address.replace("[*]", key)} ${value.replace("<key>", key.slice(1, -1))}`;
            }),
          ),
        );
        expect(shown.sort()).toEqual(wanted.sort());
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe("roots", () => {
  const release = (env, image = "2") =>
    updated("svc.api", { image: `${env}/api:1` }, { image: `${env}/api:${image}` });
  const database = resource("db.main", ["delete", "create"], {
    before: { zone: "a" },
    after: { zone: "b" },
    replace_paths: [["zone"]],
  });

  it("shows a shared change once, and calls out the root that does more", () => {
    const roots = {
      "envs/dev": [release("dev")],
      "envs/stage": [release("stage")],
      "envs/prod": [release("prod"), database],
    };
    expect(diff(roots).slice(-3)).toEqual([
      "@@ envs/prod, envs/dev and envs/stage @@",
      "! svc.api  # in each of 3 roots",
      '!     image = "<root>/api:1" -> "<root>/api:2"',
    ]);
    const sentence = "Unlike `envs/dev` and `envs/stage`, `envs/prod` also replaces `db.main`.";
    expect(comment(roots)).toContain(sentence);
    expect(renderReport(reportOf(roots), "text", false)).toContain(sentence.replaceAll("`", ""));
  });

  it("calls out the root with another value, and the one that does less", () => {
    expect(
      comment({ dev: [release("dev")], qa: [release("qa")], prod: [release("prod", "9")] }),
    ).toContain(
      "In `prod`, the change to `svc.api` differs from that in `dev` and `qa`: see `image`.",
    );
    expect(
      comment({
        dev: [release("dev"), database],
        qa: [release("qa"), database],
        prod: [release("prod")],
      }),
    ).toContain("Unlike `dev` and `qa`, `prod` does not replace `db.main`.");
  });

  it("does not take an instance for its block, or miss a move that comes with an update", () => {
    const gone = (i) => resource(`vm.web[${i}]`, ["delete"], { before: {} });
    const dev = [release("x")];
    expect(comment({ dev, prod: [...dev, gone(7)] })).toContain("also destroys `vm.web[7]`.");
    expect(comment({ dev, prod: [...dev, gone(6), gone(7)] })).toContain(
      "also destroys instances of `vm.web`.",
    );
    const moved = (action, after) =>
      resource("vm.b", [action], { before: { n: 1 }, after }, { previous_address: "vm.a" });
    const same = [...dev, moved("no-op", { n: 1 })];
    expect(comment({ dev: same, qa: same, prod: [...dev, moved("update", { n: 2 })] })).toContain(
      "`prod` also updates `vm.b`.",
    );
  });

  it("folds a root whose plan is whole, though its tests failed", () => {
    const { roots } = reportOf({ dev: [release("x")], prod: [release("x")] });
    const tested = roots.with(1, { ...roots[1], status: "failed", fingerprint: "f" });
    expect(foldChanges(tested).map((fold) => fold.roots)).toEqual([["dev", "prod"]]);
  });

  it("does not compare roots that have nothing in common", () => {
    expect(comment({ dns: [release("x")], data: [database] })).not.toContain("Unlike");
  });

  it("never folds a failed root into the others", () => {
    const { roots } = reportOf({ dev: [release("x")], qa: [release("x")], prod: [release("x")] });
    const folds = foldChanges(roots.with(2, { ...roots[2], status: "failed" }));
    expect(folds.map((fold) => fold.roots)).toEqual([["prod"], ["dev", "qa"]]);
  });
});

describe("tags", () => {
  const tagged = (i, more = {}) => {
    const [before, after] = [{ Team: `t${i}`, Old: "x" }, { Team: "core" }];
    return updated(
      `type${i}.it`,
      { tags: before, tags_all: before },
      { tags: after, tags_all: after, ...more },
    );
  };

  it("gives a sweep one line, and keeps out what changes more", () => {
    const lines = diff({ prod: [...times(40, tagged), tagged(40, { public: true })] });
    expect(lines[0]).toBe("! type40.it");
    expect(lines.slice(-2)).toEqual([
      '! 40 resources, only tags or labels: Old removed and Team = "core"',
      "#     left out: 80 repeats",
    ]);
    expect(lines.join()).not.toContain("type3");
  });

  it("shows every tag of a sweep that is too long for a line", () => {
    const tags = Object.fromEntries(times(30, (i) => [`Tag${i}`, `value-${i}`]));
    const swept = (i) => updated(`vm.n${i}`, { tags: { a: "b" } }, { tags: { a: "b", ...tags } });
    const lines = diff({ prod: times(5, swept) });
    expect(lines[0]).toBe("! 5 resources, only tags or labels");
    expect(lines.join().match(/value-\d+/g)).toHaveLength(30);
  });

  it("does not take a list of network tags for labels", () => {
    const opened = (i) => updated(`vm.n${i}`, { tags: ["web"] }, { tags: ["web", "allow-ssh"] });
    expect(diff({ prod: times(9, opened) }).join()).not.toContain("only tags");
  });
});
