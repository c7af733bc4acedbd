// src/secrets/names.ts
const SECRET_ENDING = /* @__PURE__ */ new RegExp("(?:password|passwd|passphrase|secret|token|credential|apikey)$|(?:^|_)(?:pass|pwd|passwords|secrets|credentials|dsn|authorization|connection_?string|webhook_url|secret_(?:string|value|data|binary|text)|secret_key_base|(?:api|app|private|secret|access|auth|account|admin|client|shared|preshared|license|signing|master|encryption)_key)$");
const HARMLESS = /(?:^|_)(?:(?:client|creation|idempotency|request|next|page|change|lock|proxy)_(?:token|pass)|(?:existing\w*|pull|tls)_secrets?)$/;
const SECRET_INSIDE = /(?:^|_)(?:PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|APIKEY|API_KEY|PRIVATE_KEY)_[A-Z\d_]+$/;
const VARIANT = /(?:_(?:wo|pem|json|base64|b64|plain|plaintext|prod|production|stage|staging|dev|test|old|new))*(?:_?\d+)?$/;
const DESCRIBES = /(?:^|_)(?:name|names|id|ids|arn|arns|ref|from|path|file|type|kind|version|mode|format|key|user|username|host|port|region|namespace|scheme|source|provider|description|enabled|identity|variable|uri|url|endpoint|length|ttl|expiry|expiration|lifetime|policy|header|issuer|audience|prefix|dir|method|algorithm|store|backend|engine|scope|scopes)$/;
const kinds = /* @__PURE__ */ new Map();
function nameKind(name) {
	let kind = kinds.get(name);
	if (kind === void 0) {
		kind = name.length > 200 ? "other" : classify(name);
		kinds.set(name, kind);
	}
	return kind;
}
function classify(name) {
	const words = toWords(name);
	const stem = words.replace(VARIANT, "");
	if (HARMLESS.test(stem)) return "descriptive";
	if (SECRET_ENDING.test(stem)) return "secret";
	if (DESCRIBES.test(words)) return "descriptive";
	return SECRET_INSIDE.test(name) ? "secret" : "other";
}
function toWords(name) {
	return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[^A-Za-z\d]+/g, "_").toLowerCase();
}
/**
* Whether the value at `key` of an object is a secret by its name alone. `inherited` says so of the
* object. A pair such as `{name: "DB_PASSWORD", value: "…"}` is named by its other half.
*/
function isSecretEntry(object, key, inherited) {
	if (key.endsWith("alue")) {
		if ([
			"name",
			"Name",
			"key",
			"Key"
		].map((half) => object[key.slice(0, -5) + half]).some((label) => typeof label === "string" && nameKind(label) === "secret")) return true;
	}
	if (key === "secret" && ("version" in object || "items" in object)) return false;
	const kind = nameKind(key);
	return kind === "secret" || inherited && kind === "other";
}
const SETTING_OR_REFERENCE = /^(?:(?:|true|false|NONE|AWS_IAM|CUSTOM|COGNITO_USER_POOLS|JWT|seconds|minutes|hours|days)$|arn:aws[\w-]*:|projects\/[^/]+\/secrets\/|\/subscriptions\/)/;
function couldBeSecret(value) {
	return !SETTING_OR_REFERENCE.test(value);
}
export { isSecretEntry as n, nameKind as r, couldBeSecret as t };
