export { t as review } from "./chunk-review.js";
