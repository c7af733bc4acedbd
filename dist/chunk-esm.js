export { r as unzipSync } from "./chunk-esm2.js";
