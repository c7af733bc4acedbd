// Plain JavaScript with no packages, since the action's own process loads it.
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const ASKED = ["accept", "authorization", "content-type", "user-agent", "x-github-api-version"];
const ANSWERED = /^(content-type|retry-after|x-ratelimit-.*)$/;

const fileOf = (env) => join(env.RUNNER_TEMP, "live-exchanges.jsonl");

/** Every request that the job has made so far, with its reply and that list's further pages. No token is kept. */
export function recorded(env) {
  const lines = existsSync(fileOf(env)) ? readFileSync(fileOf(env), "utf8").split("\n") : [];
  const exchanges = [];
  for (const exchange of lines.filter(Boolean).map((line) => JSON.parse(line))) {
    const list =
      exchange.status === 200 && exchanges.findLast(({ next }) => next === exchange.path);
    if (!list) exchanges.push(exchange);
    else {
      list.answer = JSON.stringify(JSON.parse(list.answer).concat(JSON.parse(exchange.answer)));
      list.next = exchange.next;
    }
  }
  return exchanges;
}

/** Passes requests on to GitHub and records them. `env` is the step's, pointed at the recorder. */
export async function startRecorder(env) {
  async function relay(request, response) {
    const { method, url: path } = request;
    const sent = (await text(request)) || undefined;
    const headers = Object.entries(request.headers).filter(([name]) => ASKED.includes(name));
    const reply = await fetch(env.GITHUB_API_URL + path, { method, headers, body: sent });
    const [status, body] = [reply.status, Buffer.from(await reply.arrayBuffer())];
    const { accept } = request.headers;
    // The next page is asked for here too, so that it is recorded.
    const link = reply.headers.get("link")?.replaceAll(env.GITHUB_API_URL, url);
    const next = /<([^>]+)>; rel="next"/.exec(link)?.[1].slice(url.length);
    const exchange = { method, path, accept, sent, status, next, answer: body.toString() };
    appendFileSync(fileOf(env), `${JSON.stringify(exchange)}\n`);
    const kept = [...reply.headers].filter(([name]) => ANSWERED.test(name));
    // An open connection would keep the action's process alive.
    response
      .writeHead(status, {
        ...Object.fromEntries(kept),
        ...(link && { link }),
        connection: "close",
      })
      .end(body);
  }

  const server = createServer((request, response) => {
    relay(request, response).catch((error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    env: {
      ...env,
      GITHUB_API_URL: url,
      // GitHub starts no run when a job's own token closes a pull request.
      ...(env.CLOSED_EVENT && {
        GITHUB_EVENT_NAME: "pull_request_target",
        GITHUB_EVENT_PATH: env.CLOSED_EVENT,
      }),
    },
    close: () => void server.close(),
  };
}
