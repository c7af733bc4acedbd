import pLimit, { type LimitFunction } from "p-limit";

const queues = new Map<string, LimitFunction>();

/** Runs `work` once all earlier work on the same path in this process has ended. */
export function exclusive<T>(path: string, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(path) ?? pLimit(1);
  queues.set(path, queue);
  return queue(work);
}
