import { Worker } from "node:worker_threads";
import { assetPath } from "../../assets.ts";

// Starting a thread and compiling the rules costs more than judging a small plan.
const idle: Worker[] = [];

export function takeWorker(): Worker {
  const worker =
    idle.pop() ??
    new Worker(assetPath("worker.js"), {
      env: {},
      execArgv: [],
      // What a policy prints may hold secrets, so these streams lead nowhere.
      stdout: true,
      stderr: true,
    });
  worker.ref();
  return worker;
}

/** A thread that is kept does not hold the process open. */
export function keepWorker(worker: Worker): void {
  worker.removeAllListeners("error").unref();
  idle.push(worker);
}
