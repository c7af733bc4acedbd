const SECRET_ENDING = new RegExp(
  "(?:password|passwd|passphrase|secret|token|credential|apikey)$|" +
    "(?:^|_)(?:pass|pwd|passwords|secrets|credentials|dsn|authorization|connection_?string|" +
    "webhook_url|secret_(?:string|value|data|binary|text)|secret_key_base|" +
    "(?:api|app|private|secret|access|auth|account|admin|client|shared|preshared|license|signing)_key)$",
);

// These end like a secret's name, yet only tell one request or page from another.
const HARMLESS =
  /(?:^|_)(?:client|creation|idempotency|request|next|page|change|lock|proxy)_(?:token|pass)$/;

// Inside a block such as `credentials`, these say which secret is meant and are not the secret.
const DESCRIBES =
  /(?:^|_)(?:name|names|id|ids|arn|arns|ref|from|path|file|type|kind|version|mode|format|key|user|username|host|port|region|namespace|scheme|source|provider|description|enabled|identity|variable|uri|url)$/;

export type NameKind = "secret" | "descriptive" | "other";

const kinds = new Map<string, NameKind>();

export function nameKind(name: string): NameKind {
  let kind = kinds.get(name);
  if (kind === undefined) {
    kind = name.length > 200 ? "other" : classify(toWords(name));
    kinds.set(name, kind);
  }
  return kind;
}

function classify(words: string): NameKind {
  const stem = words.replace(/(?:_(?:wo|pem|json|base64|b64|plain|plaintext))?(?:_?\d+)?$/, "");
  if (SECRET_ENDING.test(stem) && !HARMLESS.test(stem)) return "secret";
  return DESCRIBES.test(words) ? "descriptive" : "other";
}

function toWords(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .toLowerCase();
}

/**
 * Whether the value at `key` of an object is a secret by its name alone. `inherited` says so of the
 * object. A pair such as `{name: "DB_PASSWORD", value: "…"}` is named by its other half.
 */
export function isSecretEntry(
  object: Record<string, unknown>,
  key: string,
  inherited: boolean,
): boolean {
  if (key === "value" || key === "Value" || key === "ParameterValue") {
    const label = object.name ?? object.Name ?? object.key ?? object.Key ?? object.ParameterKey;
    if (typeof label === "string" && nameKind(label) === "secret") return true;
  }
  const kind = nameKind(key);
  return kind === "secret" || (inherited && kind === "other");
}

/** A value under a secret's name can be a switch, or say where the secret is kept. */
export function couldBeSecret(value: string): boolean {
  return !/^(?:$|true$|false$|arn:aws[\w-]*:|projects\/[^/]+\/secrets\/|\/subscriptions\/)/.test(
    value,
  );
}
