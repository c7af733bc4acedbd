export { t as review } from "./chunk-review2.js";
