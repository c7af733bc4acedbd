import { expect, it } from "vitest";
import { scenario } from "../support/github/scenario.ts";
import { recorded, startRecorder } from "./recorder.mjs";

it("records all the pages of a list as one reply", async ({ onTestFinished }) => {
  const { github, runnerDir } = await scenario({ files: { a: "" }, onFinished: onTestFinished });
  for (const title of ["a", "b", "c"]) github.issues.add({ author: "author", title });
  const env = { GITHUB_API_URL: github.apiUrl, RUNNER_TEMP: runnerDir };
  const recorder = await startRecorder(env);
  onTestFinished(recorder.close);

  const authorization = `token ${github.tokens.issue({ permissions: { issues: "read" } })}`;
  let url = `${recorder.env.GITHUB_API_URL}/repos/example/infra/issues?per_page=1`;
  while (url) {
    const reply = await fetch(url, { headers: { authorization } });
    url = /<([^>]+)>; rel="next"/.exec(reply.headers.get("link"))?.[1];
  }

  const titles = recorded(env).map(({ answer }) => JSON.parse(answer).map(({ title }) => title));
  expect(titles).toEqual([["c", "b", "a"]]);
});
