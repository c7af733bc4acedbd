export { n as publishFiles } from "./chunk-publish.js";
