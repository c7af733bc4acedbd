import { once } from "node:events";
import { execa } from "execa";

/** Starts a mock of AWS on a free loopback port. `env` points every AWS client at it. */
export async function startMoto() {
  const server = execa("moto_server", ["--host", "127.0.0.1", "--port", "0"], {
    stdout: "ignore",
    buffer: false,
    reject: false,
  });
  await once(server, "spawn");
  const url = await new Promise((resolve, reject) => {
    let log = "";
    // Stays attached, because moto logs each request and would block on a full pipe.
    server.stderr.on("data", (chunk) => {
      if (log.length > 10_000) return;
      log += chunk;
      const found = /Running on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(log);
      if (found) resolve(found[1]);
    });
    server.once("exit", () => reject(new Error(`moto_server ended before it listened:\n${log}`)));
  });
  return {
    url,
    env: {
      AWS_ENDPOINT_URL: url,
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
    },
    async close() {
      server.kill();
      await server;
    },
  };
}
