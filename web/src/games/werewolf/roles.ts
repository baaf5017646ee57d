import type { DeckRole, Role } from "../../protocol";
import { DECK_ROLES, ROLES, WAKE_ORDER } from "./constants";
import { t } from "./locales";

/** As a card and the help name it. `turning` starts with the village. */
export type Side = "village" | "turning" | "vampires" | "servant" | "alone";

const SIDES = { village: "village", vampire: "vampires", servant: "servant", loner: "alone" } as const;
const LISTED_LAST: DeckRole[] = ["jester", "hunter"];

const place = (role: DeckRole) => (ROLES[role].rulebook ? LISTED_LAST.indexOf(role) : LISTED_LAST.length);

/** The roles of a deck, in the order in which a guide lists them: the rulebook's first. */
export const LISTED_ROLES = [...DECK_ROLES].sort((a, b) => place(a) - place(b));

export const SIDE_OF = Object.fromEntries(
  Object.entries(ROLES).map(([role, { side, turnsInto }]) => [role, turnsInto ? "turning" : SIDES[side]]),
) as Record<Role, Side>;

export const sideName = (side: Side) => t(`sideNames.${side}`);

/** Whose question a role is asked at night: every vampire is asked the pack's, and a Fool a Seer's. */
export const wakesAs = (role: Role) =>
  WAKE_ORDER.find((called) => called === (ROLES[role].side === "vampire" ? "vampire" : ROLES[role].card));

export type Loner = { [One in Role]: (typeof ROLES)[One] extends { side: "loner" } ? One : never }[Role];

export const isLoner = (role: Role): role is Loner => ROLES[role].side === "loner";

/** Whether a public deck holds a role of this kind. */
export const deckHas = (
  deck: Record<string, number> | undefined,
  kind: (facts: (typeof ROLES)[Role]) => boolean,
) => DECK_ROLES.some((role) => deck?.[role] && kind(ROLES[role]));

/** Those whose side does not say what they play for: a loner, or one who may turn. */
type WithOwnGoal = {
  [One in Role]: (typeof ROLES)[One] extends { side: "loner" } | { turnsInto: Role } ? One : never;
}[Role];

const hasOwnGoal = (role: Role): role is WithOwnGoal =>
  SIDE_OF[role] === "alone" || SIDE_OF[role] === "turning";

/** Said to the player. */
export const roleGoal = (role: Role) =>
  hasOwnGoal(role) ? t(`roleGoals.${role}`) : t(`sideGoals.${ROLES[role].side}`);

/** Said to a lover, beside the goal of their role. */
export const loversGoal = () => t("loversGoal");

/** One line about each role, fit for a public screen. */
export const roleSummary = (role: Role) => t(`roleSummaries.${role}`);
