/** A fault that the user can mend. Its message names the cause and the remedy, and has no stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
