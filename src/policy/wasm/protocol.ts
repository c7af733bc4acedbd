export interface WasmJob {
  wasm: Uint8Array;
  /** JSON. Anything but an `ArrayBuffer` would be taken for a value, and match no rule. */
  input: ArrayBuffer;
  data: ArrayBuffer;
  entrypoints: string[];
  /** The thread ends once it has answered, and does not wait for a busy caller to stop it. */
  isLast: boolean;
}

export interface WasmContents {
  entrypoints: string[];
  /** The builtins that the module expects from its host. */
  builtins: string[];
}

export interface WasmAnswer extends WasmContents {
  values: Map<string, unknown>;
}

export type WasmReply = WasmAnswer | { thrown: string };
