export { t as backendArguments, n as checkInheritedArguments, r as checkRequest, i as givenInputs, a as planArguments, o as variableArguments } from "./chunk-arguments2.js";
