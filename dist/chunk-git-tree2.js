export { t as gitTree } from "./chunk-git-tree.js";
