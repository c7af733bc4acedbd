// src/secrets/names.ts
const SECRET_ENDING = /* @__PURE__ */ new RegExp("(?:password|passwd|passphrase|secret|token|credential|apikey)$|(?:^|_)(?:pass|pwd|passwords|secrets|credentials|dsn|authorization|connection_?string|webhook_url|secret_(?:string|value|data|binary|text)|secret_key_base|(?:api|app|private|secret|access|auth|account|admin|client|shared|preshared|license|signing)_key)$");
const HARMLESS = /(?:^|_)(?:client|creation|idempotency|request|next|page|change|lock|proxy)_(?:token|pass)$/;
const DESCRIBES = /(?:^|_)(?:name|names|id|ids|arn|arns|ref|from|path|file|type|kind|version|mode|format|key|user|username|host|port|region|namespace|scheme|source|provider|description|enabled|identity|variable|uri|url)$/;
const kinds = /* @__PURE__ */ new Map();
function nameKind(name) {
	let kind = kinds.get(name);
	if (kind === void 0) {
		kind = name.length > 200 ? "other" : classify(toWords(name));
		kinds.set(name, kind);
	}
	return kind;
}
function classify(words) {
	const stem = words.replace(/(?:_(?:wo|pem|json|base64|b64|plain|plaintext))?(?:_?\d+)?$/, "");
	if (SECRET_ENDING.test(stem) && !HARMLESS.test(stem)) return "secret";
	return DESCRIBES.test(words) ? "descriptive" : "other";
}
function toWords(name) {
	return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[^A-Za-z\d]+/g, "_").toLowerCase();
}
/**
* Whether the value at `key` of an object is a secret by its name alone. `inherited` says so of the
* object. A pair such as `{name: "DB_PASSWORD", value: "…"}` is named by its other half.
*/
function isSecretEntry(object, key, inherited) {
	if (key === "value" || key === "Value" || key === "ParameterValue") {
		const label = object.name ?? object.Name ?? object.key ?? object.Key ?? object.ParameterKey;
		if (typeof label === "string" && nameKind(label) === "secret") return true;
	}
	const kind = nameKind(key);
	return kind === "secret" || inherited && kind === "other";
}
/** A value under a secret's name can be a switch, or say where the secret is kept. */
function couldBeSecret(value) {
	return !/^(?:$|true$|false$|arn:aws[\w-]*:|projects\/[^/]+\/secrets\/|\/subscriptions\/)/.test(value);
}
export { isSecretEntry as n, nameKind as r, couldBeSecret as t };
