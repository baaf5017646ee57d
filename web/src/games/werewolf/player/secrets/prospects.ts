import type { Card } from "../../../../protocol";
import { t } from "../locales";

/** What is left for a dead seat to win. It is as secret as the role. */
export const prospectOf = (card: Card) =>
  t(`prospects.${card.won ? "won" : card.role === "jester" ? "lost" : "team"}`);
