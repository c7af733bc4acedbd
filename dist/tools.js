export { t as ensureTool, n as provideTool } from "./chunk-tools.js";
