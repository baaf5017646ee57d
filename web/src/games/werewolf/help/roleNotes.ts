import type { DeckRole } from "../../../protocol";

export const NIGHT_ORDER: Partial<Record<DeckRole, number>> = {
  escort: 1,
  doctor: 2,
  vampire: 3,
  seer: 4,
  fool: 4,
  medium: 4,
  hunter: 5,
};
