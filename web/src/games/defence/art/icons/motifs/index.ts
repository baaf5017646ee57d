export * from "./arms";
export * from "./creatures";
export * from "./effects";
export * from "./nature";
export * from "./people";
export * from "./things";
export * from "./treasure";
