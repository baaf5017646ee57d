import type { AnyView } from "./view";

export const inGroups = (view: AnyView) => view.room?.seating === "groups";

export const isPaused = (view: AnyView) => view.clock?.deadline === null;
