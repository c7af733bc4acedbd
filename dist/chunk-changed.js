export { t as committedChanges, n as localChanges, r as pushedChanges } from "./chunk-changed2.js";
