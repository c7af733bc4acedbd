import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";

const pages = globSync(["*.md", "docs/*.md"]);
const read = (page) => readFileSync(page, "utf8");
const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.+)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it("every link between pages leads somewhere", () => {
  const links = pages.flatMap((page) =>
    Array.from(
      read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
      ([, path, anchor]) => ({
        page,
        target: path ? join(dirname(page), path) : page,
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

it("the README lists every page", () => {
  expect(
    pages.filter((page) => page !== "README.md" && !read("README.md").includes(`(${page})`)),
  ).toEqual([]);
});
