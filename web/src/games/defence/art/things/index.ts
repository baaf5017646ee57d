export { GROUND_THINGS } from "./ground";
export { MISSILES } from "./missiles";
