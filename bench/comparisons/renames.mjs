import { equal } from "node:assert";
import { execa } from "execa";
import { generatePlan, generateRenames, markdownReview } from "../plans.mjs";

const RENAMES = 5_000;

/** Pairing destroys with creates must not compare each with each. */
export default async function prepare(scratch) {
  const renames = markdownReview(await generateRenames(scratch, RENAMES), ["--no-builtin"]);
  const ordinary = markdownReview(await generatePlan(scratch, 2 * RENAMES), ["--no-builtin"]);

  // The comment has no room for every block, so the report shows that the work is done.
  const [program, ...args] = renames.argv.map((word) => (word === "markdown" ? "json" : word));
  const [{ suggestions }] = JSON.parse((await execa(program, args)).stdout).roots;
  const blocks = suggestions.flatMap(({ hcl }) => hcl?.match(/^moved /gm) ?? []);
  equal(blocks.length, RENAMES, `The review finds ${blocks.length} of ${RENAMES} renames.`);

  return {
    commands: { "5,000 destroys and 5,000 creates": renames, "10,000 ordinary changes": ordinary },
    targets: [
      { of: "5,000 destroys and 5,000 creates", to: "10,000 ordinary changes", atMost: 1.5 },
    ],
  };
}
