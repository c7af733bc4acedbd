import type { Log } from "../log.ts";
import type { Diagnostic, EngineName, EngineVersion } from "../report/report.ts";

export interface EngineContext {
  /** The job's environment. Child processes get it without the runner's inputs and files. */
  env: NodeJS.ProcessEnv;
  log: Log;
  /** Fires when the job is cancelled. */
  signal: AbortSignal;
  /** The repository's top: version files are looked for up to here, and paths start from here. */
  top: string;
}

export interface EngineChoice {
  /** The root's folder, absolute. */
  dir: string;
  engine: EngineName | "auto";
  engineVersion?: string;
}

export interface PlanRequest extends EngineChoice {
  /** Absolute, or relative to `dir`. */
  varFiles: string[];
  /** Each is `name=value`. */
  vars: string[];
  /** Each is `name=value` or a file. */
  backendConfig: string[];
  workspace?: string;
  planArgs: string[];
}

export interface EngineRun {
  engine?: EngineVersion;
  /** Not yet scrubbed of secrets. Holds an error whenever the run failed. */
  diagnostics: Diagnostic[];
  /** The output of `show -json`, in a private folder. A failed run can leave a partial plan. */
  planJson?: string;
}
