const FETCHES_SCHEMAS = "it follows a schema's $ref to the network or the disk";

/** Each builtin that policies may not call, and why. */
export const FORBIDDEN: ReadonlyMap<string, string> = new Map([
  ["http.send", "it could send the plan's secrets over the network"],
  ["net.lookup_ip_addr", "it could send the plan's secrets out in a DNS query"],
  ["opa.runtime", "it returns the environment"],
  ["json.match_schema", FETCHES_SCHEMAS],
  ["json.verify_schema", FETCHES_SCHEMAS],
]);

/** Takes the output of `opa capabilities --current`. */
export function restrictCapabilities(current: string): string {
  const all = JSON.parse(current) as { builtins: { name: string }[] };
  const builtins = all.builtins.filter(({ name }) => !FORBIDDEN.has(name));
  // Without an empty allow_net, the compiler fetches a $ref in a METADATA block.
  return JSON.stringify({ ...all, builtins, allow_net: [] });
}

/** Only what a version manager's shim, or Windows, needs to start a program. */
export function minimalEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => /^(PATH|HOME|SYSTEMROOT)$/i.test(name));
  return Object.fromEntries(kept);
}
