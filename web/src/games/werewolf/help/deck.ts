import type { DeckRole, View } from "../../../protocol";
import { ROLES } from "../constants";
import { LISTED_ROLES } from "../roles";

/** The roles that the public deck may hold: where it says Seer, there may be a Fool. Empty outside a game. */
export const rolesInPlay = (deck: View["deck"] = {}): DeckRole[] =>
  LISTED_ROLES.filter((role) => deck[ROLES[role].card]);
