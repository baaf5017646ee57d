import type { Card } from "../../../../protocol";
import { isLoner } from "../../roles";
import { t } from "../locales";

/** What is left for a dead seat to win. It is as secret as the role. */
export const prospectOf = ({ role, won }: Card) =>
  t(`prospects.${won ? "won" : isLoner(role) ? role : "team"}`);
