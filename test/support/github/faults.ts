import type { ServerResponse } from "node:http";
import { type Reply, refuse } from "./route.ts";

/** "before" and "after" say whether the request took effect. */
export type Fault =
  | "500-before"
  | "500-after"
  | "drop-before"
  | "drop-after"
  | "drop-mid-body"
  | "hang"
  | "secondary-limit"
  | "primary-limit";

export interface When {
  /** Tested against "METHOD /path", without prefix or query. By default every request matches. */
  on?: RegExp;
  /** The first matching request to be hit, counted from 1 and from now. */
  nth?: number;
  /** How many in a row are hit; Infinity for an outage. */
  times?: number;
}

export interface FaultOptions extends When {
  /** How long a rate limit says that it lasts. */
  seconds?: number;
}

function trigger({ on = /^/, nth = 1, times = 1 }: When) {
  let seen = 0;
  return (request: string) => on.test(request) && ++seen >= nth && seen < nth + times;
}

export function createFaults() {
  const faults: { hits: (request: string) => boolean; fault: Fault | Reply; seconds: number }[] =
    [];
  const interludes: { hits: (request: string) => boolean; act: () => unknown }[] = [];

  return {
    /** Fails requests in a named way, or answers them with the given reply. */
    fail: (fault: Fault | Reply, { seconds = 1, ...when }: FaultOptions = {}) => {
      faults.push({ hits: trigger(when), fault, seconds });
    },
    /** Ends every fault. */
    recover: () => {
      faults.length = 0;
    },
    /** Holds a request until `act` is done, to put two events in an exact order. */
    before: (when: When, act: () => unknown) => {
      interludes.push({ hits: trigger(when), act });
    },
    async serve(request: string, response: ServerResponse, handle: () => Reply) {
      const [hit] = faults.filter(({ hits }) => hits(request));
      for (const { act } of interludes.filter(({ hits }) => hits(request))) await act();
      if (hit) inject(hit.fault, hit.seconds, response, handle);
      else send(response, handle());
    },
  };
}

export type Faults = ReturnType<typeof createFaults>;

function inject(
  fault: Fault | Reply,
  seconds: number,
  response: ServerResponse,
  handle: () => Reply,
) {
  if (typeof fault === "object") return send(response, fault);
  if (fault.endsWith("-after")) handle();
  switch (fault) {
    case "500-before":
    case "500-after":
      return send(response, refuse(500, "Server Error"));
    case "drop-before":
    case "drop-after":
      return response.destroy();
    case "drop-mid-body": {
      const text = writeHead(response, handle());
      return response.write(text.slice(0, text.length / 2), () => response.destroy());
    }
    case "hang":
      return;
    case "secondary-limit":
      return send(response, {
        ...refuse(403, "You have exceeded a secondary rate limit."),
        headers: { "retry-after": String(seconds) },
      });
    case "primary-limit":
      return send(response, {
        ...refuse(403, "API rate limit exceeded for installation."),
        headers: {
          "x-ratelimit-remaining": "0",
          "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + seconds),
        },
      });
  }
}

function send(response: ServerResponse, reply: Reply) {
  response.end(writeHead(response, reply));
}

/** Returns the body that is to follow. */
function writeHead(response: ServerResponse, { status, headers, body }: Reply) {
  const isRaw = typeof body === "string" || Buffer.isBuffer(body);
  const type = isRaw ? "text/html" : "application/json";
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, ...headers });
  return isRaw ? body : (JSON.stringify(body) ?? "");
}
