export { t as drift } from "./chunk-drift.js";
