export { t as hclParser, n as parseHcl, r as unescapeString, i as withSyntax } from "./chunk-hcl.js";
