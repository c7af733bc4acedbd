export { t as parseHclJson } from "./chunk-hcl-json2.js";
