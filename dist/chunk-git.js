export { t as fetchCommit, n as git, r as headAndParents, i as resolveCommit, a as trackedFiles } from "./chunk-git2.js";
