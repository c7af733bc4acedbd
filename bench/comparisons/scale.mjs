import { generatePlan, markdownReview } from "../plans.mjs";

/** With every feature on, five times the changes cost about five times as much. */
export default async function prepare(scratch) {
  return {
    rounds: 3,
    commands: {
      "review 10,000": markdownReview(await generatePlan(scratch, 10_000)),
      "review 50,000": { ...markdownReview(await generatePlan(scratch, 50_000)), slow: true },
    },
    targets: [{ of: "review 50,000", to: "review 10,000", atMost: 6 }],
  };
}
