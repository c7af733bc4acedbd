export { t as selectRoots } from "./chunk-select.js";
