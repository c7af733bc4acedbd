import { match } from "node:assert";
import { cli } from "../../scripts/setup/paths.mjs";

/** A command's code is loaded only when it runs. */
export default function prepare() {
  return {
    rounds: 31,
    commands: {
      "bare Node": { argv: [process.execPath, "--eval", ""] },
      "--version": {
        argv: [process.execPath, cli, "--version"],
        check: (stdout) => match(stdout, /^\d+\.\d+\.\d+$/),
      },
    },
    targets: [{ of: "--version", to: "bare Node", atMost: 2 }],
  };
}
