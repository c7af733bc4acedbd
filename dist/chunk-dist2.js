export { n as glob } from "./chunk-dist.js";
