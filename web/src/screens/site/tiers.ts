import { TIERS } from "../../platform/constants";
import type { Tier } from "../../protocol";
import { t } from "./locales";

export const tierName = (tier: Tier) => t(`tiers.${tier}`);

export const reaches = (tier: Tier | null, needed: Tier) =>
  TIERS.indexOf(tier ?? "guest") >= TIERS.indexOf(needed);
