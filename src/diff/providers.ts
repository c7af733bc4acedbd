import { type Entries, isEqual, type Value } from "../terraform/plan/value.ts";
import { TAG_ATTRIBUTES } from "../terraform/tags.ts";
import type { Dialect, Place } from "./place.ts";

// All that the diff knows of particular providers and services. A plan carries no schema.

/** For an attribute that a provider works out from others, those others. */
export const REPEATS: ReadonlyMap<unknown, string[]> = new Map([
  ["tags_all", ["tags"]],
  ["terraform_labels", ["labels"]],
  ["effective_labels", ["labels", "terraform_labels"]],
  ["effective_annotations", ["annotations"]],
  ["object", ["manifest"]],
]);

/** For an attribute into which a refresh can put the provider's defaults, the one that holds them all. */
export const WITH_DEFAULTS: ReadonlyMap<unknown, string> = new Map([
  ["tags", "tags_all"],
  ["labels", "terraform_labels"],
]);

// Maps and free-form values, whose keys are the user's own.
const WRITTEN =
  /^(?:manifest|object|body|input|output|data|metadata|values|env|environment|vars|parameters|app_settings|triggers\w*|keepers|(?:\w+_)?(?:labels|annotations|variables|selector|tags))$/;

// A provider spells its attributes so. Any other key is a map's.
const ATTRIBUTE_NAME = /^[a-z_][a-z\d_]*$/;
const MAP_NAME = /[^s]s$|(?:^|_)(?:map|config|configuration|context)$/;

/** Whether `{}` under this name is a map with no keys. Under another it is a choice, as `everyone = {}` is. */
export function namesMap(key: string): boolean {
  return MAP_NAME.test(key) || WRITTEN.test(key) || TAG_ATTRIBUTES.has(key);
}

export function dialectOfEntry(key: string, value: Value | undefined, { dialect }: Place): Dialect {
  if (dialect !== "schema") return dialect;
  if (value instanceof Map) {
    for (const name of value.keys()) if (!ATTRIBUTE_NAME.test(name)) return "written";
    // As a map, it holds only strings.
    if (key === "metadata" && [...value.values()].includes(null)) return "schema";
  }
  // A list under such a name is a block, as is `metadata` in Kubernetes.
  const isFree = !Array.isArray(value) && (WRITTEN.test(key) || TAG_ATTRIBUTES.has(key));
  return isFree ? "written" : "schema";
}

/** The provider fills a manifest with a null for each field of its schema. */
export function isManifest({ path: [name], textDepth }: Place): boolean {
  return (name === "manifest" || name === "object") && !textDepth;
}

const MERGED = /(?:^|_)(?:values|patch|overrides?)$/;
const CONTAINERS = /^container_(?:definitions?|properties)$/;

export function dialectOfDocument(document: Value, { path, textDepth }: Place): Dialect {
  if (CONTAINERS.test(String(path.at(-1)))) return "containers";
  if (!(document instanceof Map)) return "json";
  const [statement] = [document.get("Statement")].flat();
  const [binding] = [document.get("bindings")].flat();
  const isPolicy =
    (statement instanceof Map && statement.has("Effect")) ||
    (binding instanceof Map && binding.has("role") && binding.has("members"));
  if (isPolicy) return "policy";
  // In these, null does something: Helm and a patch delete the key, and a state machine drops a result.
  const isMerged = textDepth === 1 && path.some((step) => MERGED.test(String(step)));
  return isMerged || document.has("States") ? "written" : "json";
}

// By resource type, the blocks that are sets. Any other may be a list, whose order is shown.
const SETS: [type: RegExp, attribute: RegExp][] = [
  [/^aws_(?:default_)?(?:security_group|network_acl)$/, /^(?:in|e)gress$/],
  [/^(?:aws|azurerm)_(?:default_)?route_table$/, /^route$/],
  [/^aws_/, /^(?:tag|setting|parameter|inline_policy|global_secondary_index|attribute)$/],
  [/^aws_wafv2_/, /^rule$/],
  [/^aws_cloudfront_distribution$/, /^(?:origin|custom_error_response)$/],
  [/^azurerm_network_security_group$/, /^security_rule$/],
  [/^azurerm_virtual_network$/, /^subnet$/],
  [/^azurerm_application_gateway$/, /^(?:backend_\w+|http_listener|probe|request_routing_rule)$/],
  [/^google_compute_(?:region_)?(?:backend_service|security_policy)$/, /^(?:backend|rule)$/],
  [/^(?:digitalocean|hcloud)_firewall$/, /^(?:(?:in|out)bound_)?rule$/],
  [/^google_compute_firewall$/, /^(?:allow|deny)$/],
];

/** Whether a list's order is known to mean nothing. */
export function isUnordered(type: string, { path, dialect }: Place): boolean {
  const name = String(path.at(-1));
  if (dialect === "containers") return /^(?:environment|secrets|container_definitions)$/.test(name);
  // A list in a pattern is any of its values, but for the operators and bounds of a range.
  if (dialect === "json" && /^(?:event_pattern|filter_policy)$/.test(String(path[0])))
    return name !== "numeric";
  if (dialect !== "schema") return dialect === "policy";
  return path.length === 1 && SETS.some(([types, names]) => types.test(type) && names.test(name));
}

// Lists in which the first or the last match wins.
const ORDERED: [type: RegExp, attribute: RegExp][] = [
  [/./, /^ordered_/],
  [/^helm_/, /^values$/],
  [/^kubernetes_/, /^(?:env|env_from|init_container|args|command)$/],
  [/^cloudflare_/, /^rules$/],
  [/^google_compute_(?:region_)?url_map$/, /^route_rules$/],
];

/** Whether a list's order is known to matter. */
export function isOrdered(type: string, { path }: Place): boolean {
  return ORDERED.some(([types, names]) => types.test(type) && names.test(String(path.at(-1))));
}

const COMPUTED =
  /^(?:id|arn|etag|uid|ref|fingerprint|self_link|last_updated|(?:created|updated|modified)_(?:at|on))$/;

/** Whether a provider gives this to an element anew whenever the element is edited. */
export function isComputed(key: string, element: Entries): boolean {
  // It looks up `probe_id` by `probe_name`.
  const name = key.endsWith("_id") && element.get(key.replace(/id$/, "name"));
  return COMPUTED.test(key) || (typeof name === "string" && name !== "");
}

// By the path inside a container, without indexes.
const CONTAINER_DEFAULTS: ReadonlyMap<string, Value> = new Map<string, Value>([
  ["essential", true],
  ["cpu", 0],
  ["portMappings.protocol", "tcp"],
  ["mountPoints.readOnly", false],
  ["volumesFrom.readOnly", false],
  ["healthCheck.interval", 30],
  ["healthCheck.timeout", 5],
  ["healthCheck.retries", 3],
  ["dockerLabels", new Map()],
  ["logConfiguration.options", new Map()],
  ["fargatePlatformConfiguration", new Map([["platformVersion", "LATEST"]])],
]);

/** Whether the service gives `key` this value when `object` lacks it. */
export function isDefault(key: string, object: Entries, resource: Entries, at: Place): boolean {
  const value = object.get(key);
  if (at.dialect === "policy") return (key === "Sid" || key === "Id") && value === "";
  if (at.dialect !== "containers") return false;
  // Without a host port, a bridged container gets any free one.
  if (key === "hostPort")
    return ["awsvpc", "host"].some((mode) => resource.get("network_mode") === mode)
      ? value === object.get("containerPort")
      : value === 0;
  // An empty command takes away the image's.
  if (Array.isArray(value)) return value.length === 0 && !/^(?:command|entryPoint)$/.test(key);
  const names = at.path.filter((step) => typeof step === "string");
  const inside = names.slice(names.findIndex((name) => CONTAINERS.test(name)) + 1);
  const usual = CONTAINER_DEFAULTS.get(inside.join("."));
  return usual !== undefined && isEqual(usual, value ?? null);
}
