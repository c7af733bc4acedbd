import { secretsOfEnvironment } from "../secrets/environment.ts";
import { findAllCredentials } from "../secrets/further-patterns.ts";
import { couldBeSecret, nameKind } from "../secrets/names.ts";

const BACKEND_SECRET = /^(?:conn_str|sse_customer_key|client_certificate|.*_pem)$/;
const ACCESS_KEY = /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/;

/** Errs towards yes: the cost is a line to fill in. */
export function looksSecret(name: string, value: string): boolean {
  const bare = name.replace(/^TF_VAR_/, "");
  const isNamed = [bare, bare.toUpperCase()].some((one) => nameKind(one) === "secret");
  if ((isNamed || BACKEND_SECRET.test(bare)) && couldBeSecret(value)) return true;
  const isRandom = (run: string): boolean =>
    /^[\da-f]{32,}$/i.test(run) || [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(run));
  return (
    ACCESS_KEY.test(value) ||
    findAllCredentials(value).length > 0 ||
    (couldBeSecret(value) && (value.match(/[A-Za-z\d+]{16,}/g) ?? []).some(isRandom))
  );
}

/** The same for a variable, where a name such as `DEPLOY_KEY` says more than it does in a backend. */
export function variableLooksSecret(name: string, value: string): boolean {
  const isHidden = (): boolean => secretsOfEnvironment({ [name]: value }).scrub(value) !== value;
  return looksSecret(name, value) || (couldBeSecret(value) && isHidden());
}
