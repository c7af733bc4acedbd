import { EventEmitter, once } from "node:events";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { parse } from "yaml";
import type { Site } from "./github/route.ts";
import { commandReader, type WorkflowCommand } from "./github/workflow-commands.ts";

export interface ActionOptions {
  github: Site;
  /** What `${{ github.token }}` stands for. */
  token: string;
  workspace: string;
  /** Takes the runner's own files. Runs that share it share the tool cache. */
  runnerDir: string;
  event: { name: string; sha: string; ref: string; payload?: unknown };
  inputs?: Record<string, string>;
  /** Laid over the rest; undefined removes a variable. */
  env?: NodeJS.ProcessEnv;
  /** The folder of action.yml; by default this project. */
  actionDir?: string;
}

export interface ActionResult {
  /** Undefined when a signal ended the process. */
  exitCode: number | undefined;
  /** Both streams without the add-mask lines. Nothing is masked, so that a leak shows. */
  log: string;
  commands: WorkflowCommand[];
  outputs: Record<string, string>;
  summary: string;
  workspace: string;
  /** RUNNER_TEMP, which was empty at the start. */
  temp: string;
}

interface Manifest {
  inputs?: Record<string, { default?: string | number | boolean }>;
  runs: { main: string };
}

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const INHERITED =
  /^(PATH|HOME|TF_CLI_CONFIG_FILE|CHECKPOINT_DISABLE|AWS_EC2_METADATA_DISABLED|GOGC|PLUMBLINE_.*)$/;

let lastRunId = 7000;

export async function runAction(options: ActionOptions): Promise<ActionResult> {
  return (await startAction(options)).result;
}

/** Starts the action as the runner starts a step. */
export async function startAction(options: ActionOptions) {
  const { actionDir = PROJECT, workspace } = options;
  const manifest: Manifest = parse(await readFile(join(actionDir, "action.yml"), "utf8"));
  const files = await createRunnerFiles(options);
  const child = execa(process.execPath, [join(actionDir, manifest.runs.main)], {
    cwd: workspace,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      ...contextVariables(options),
      ...files,
      ...inputVariables(manifest, options),
      ...options.env,
    },
    extendEnv: false,
    stdin: "ignore",
    buffer: false,
    reject: false,
  });

  const lines: string[] = [];
  const commands: WorkflowCommand[] = [];
  const readCommand = commandReader();
  const progress = new EventEmitter();
  // Like the runner, readline ends a line at a lone carriage return too.
  const readers = [child.stdout, child.stderr].map((input) =>
    createInterface({ input, crlfDelay: Infinity }).on("line", (line) => {
      const command = readCommand(line);
      if (command) commands.push(command);
      if (command?.name !== "add-mask") lines.push(line);
      progress.emit("line");
    }),
  );

  const result = Promise.all([child, ...readers.map((reader) => once(reader, "close"))]).then(
    async ([{ exitCode }]): Promise<ActionResult> => ({
      exitCode,
      log: lines.join("\n"),
      commands,
      outputs: parseOutputs(await readFile(files.GITHUB_OUTPUT, "utf8")),
      summary: await readFile(files.GITHUB_STEP_SUMMARY, "utf8"),
      workspace,
      temp: files.RUNNER_TEMP,
    }),
  );

  return {
    result,
    /** The runner cancels with SIGINT and then SIGTERM, sent to the action's process alone. */
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async waitForLog(pattern: RegExp) {
      while (!lines.some((line) => pattern.test(line))) {
        const next = await Promise.race([once(progress, "line"), result]);
        if ("log" in next) throw new Error(`The action ended without ${pattern}:\n${next.log}`);
      }
    },
  };
}

async function createRunnerFiles({ runnerDir, event }: ActionOptions) {
  const step = await mkdtemp(join(runnerDir, "step-"));
  const file = async (name: string, content = "") => {
    await writeFile(join(step, name), content);
    return join(step, name);
  };
  const folder = async (path: string) => {
    await mkdir(path, { recursive: true });
    return path;
  };
  return {
    GITHUB_EVENT_PATH: await file("event.json", JSON.stringify(event.payload ?? {})),
    GITHUB_OUTPUT: await file("output"),
    GITHUB_STEP_SUMMARY: await file("summary"),
    GITHUB_ENV: await file("env"),
    GITHUB_PATH: await file("path"),
    GITHUB_STATE: await file("state"),
    RUNNER_TEMP: await folder(join(step, "temp")),
    RUNNER_TOOL_CACHE: await folder(join(runnerDir, "tool-cache")),
  };
}

function contextVariables({ github, event, workspace }: ActionOptions) {
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(++lastRunId),
    GITHUB_RUN_ATTEMPT: "1",
    ACTIONS_RUNTIME_TOKEN: "runtime-token-of-the-test-runner",
  };
}

function inputVariables(manifest: Manifest, { inputs, token }: ActionOptions) {
  const defaults = Object.entries(manifest.inputs ?? {}).map(([name, input]) => {
    const value = `${input.default ?? ""}`.replace(/\${{\s*github\.token\s*}}/, token);
    if (value.includes("${{")) throw new Error(`Cannot evaluate the default of ${name}: ${value}`);
    return [name, value];
  });
  return Object.fromEntries(
    Object.entries({ ...Object.fromEntries(defaults), ...inputs }).map(([name, value]) => [
      `INPUT_${name.replaceAll(" ", "_").toUpperCase()}`,
      value,
    ]),
  );
}

/** Reads `name=value` lines and `name<<DELIMITER` blocks. */
function parseOutputs(text: string) {
  const entry = /^([^=\n]+?)(?:=([^\n]*)|<<([^\n]+)\n(?:(.*?)\n)??\3)$/gms;
  return Object.fromEntries(
    Array.from(text.matchAll(entry), ([, name, line, , block]) => [name, line ?? block ?? ""]),
  );
}
