export { t as MAX_NESTING, n as hclParser, r as parseHcl, i as unescapeString, a as withSyntax } from "./chunk-hcl.js";
