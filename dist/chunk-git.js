export { t as currentBranch, n as fetchCommit, r as git, i as headAndParents, a as resolveCommit, o as trackedFiles } from "./chunk-git2.js";
