import type { DeckRole, Role, Team } from "../../protocol";
import { t } from "./locales";

export type Side = Team | "alone" | "turning";

/** The roles of a deck, in the order in which a guide lists them. */
export const DECK_ROLES: DeckRole[] = [
  "vampire",
  "villager",
  "doctor",
  "seer",
  "escort",
  "cursed",
  "medium",
  "fool",
  "jester",
  "hunter",
];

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
