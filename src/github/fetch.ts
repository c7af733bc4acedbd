import { defaults } from "@actions/github/lib/utils";

// This one honours the runner's proxy variables.
const proxiedFetch: typeof fetch = defaults.request?.fetch;

/**
 * A fetch that delivers a whole answer in time, or fails. Octokit takes a body that breaks off
 * for an empty one, so half a list of comments would otherwise read as "no comment yet".
 */
export function fetchWithin(timeoutMs: number): typeof fetch {
  return async (url, init) => {
    const response = await proxiedFetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const body = await response.arrayBuffer();
    const whole = new Response(body.byteLength > 0 ? body : null, response);
    return Object.defineProperty(whole, "url", { value: response.url });
  };
}
