// src/engine/environment.ts
const RUNNER_ONLY = /^(INPUT_.*|ACTIONS_(?!ID_TOKEN_REQUEST_).*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i;
const MIRROR = /^PLUMBLINE_.*_MIRROR$/i;
const STEERING = /^TF_(CLI_ARGS.*|WORKSPACE)$/i;
const DEBUG_LOG = /^TF_LOG/i;
function childEnvironment(env) {
	const dropped = [
		RUNNER_ONLY,
		MIRROR,
		STEERING,
		...env.TF_LOG_PATH ? [] : [DEBUG_LOG]
	];
	const kept = Object.entries(env).filter(([name]) => !dropped.some((rule) => rule.test(name)));
	return {
		...Object.fromEntries(kept),
		CHECKPOINT_DISABLE: "1",
		GIT_TERMINAL_PROMPT: "0",
		TF_IN_AUTOMATION: "1",
		TF_INPUT: "0"
	};
}
/** Where the engine keeps its working data when a person runs it: absolute, or from the root. */
function usualDataDir(env) {
	return env.TF_DATA_DIR || ".terraform";
}
export { usualDataDir as n, childEnvironment as t };
