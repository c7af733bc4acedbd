/** A fault of this machine's set-up. Its message names the cause and the remedy. */
export class SetupError extends Error {}
