export { t as parseHcl } from "./chunk-hcl.js";
