export { n as printDiscovery } from "./chunk-discover.js";
