export { t as checkInheritedArguments, n as checkRequest, r as givenInputs, i as planArguments, a as variableArguments } from "./chunk-arguments2.js";
