import type { DeckRole, Role, Team } from "../../protocol";
import { DECK_ROLES } from "./constants";
import { t } from "./locales";

export type Side = Team | "alone" | "turning";

const LISTED_LAST: DeckRole[] = ["jester", "hunter"];

/** The roles of a deck, in the order in which a guide lists them. */
export const LISTED_ROLES = [...DECK_ROLES].sort((a, b) => LISTED_LAST.indexOf(a) - LISTED_LAST.indexOf(b));

export const SIDE_OF: Record<Role, Side> = {
  vampire: "vampires",
  villager: "village",
  doctor: "village",
  seer: "village",
  escort: "village",
  hunter: "village",
  jester: "alone",
  cursed: "turning",
  medium: "village",
  fool: "village",
  turned_cursed: "vampires",
};

export const sideName = (side: Side) => t(`sideNames.${side}`);

/** Said to the player. */
export const sideGoal = (side: Side) => t(`sideGoals.${side}`);

/** One line about each role, fit for a public screen. */
export const roleSummary = (role: Role) => t(`roleSummaries.${role}`);
