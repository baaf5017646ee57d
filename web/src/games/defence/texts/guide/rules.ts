// The rules in words, and why they refuse an order.
import * as rules from "../../constants";
import type { Denial } from "../../protocol";
import { percent, seconds } from "../effects/units";
import { t } from "./locales";

export const denialText = (denial: Denial) => t(`denials.${denial}`, { most: rules.MOST_OF_A_CLASS });

export function rulesOfCombat(): { title: string; text: string }[] {
  const { MOST_SLOW, MOST_EXPOSURE } = rules;
  const figures = {
    building: {
      loadout: rules.LOADOUT,
      most: rules.MOST_OF_A_CLASS,
      surcharge: percent(rules.COPY_SURCHARGE),
      refund: percent(rules.REFUND),
      move: percent(rules.MOVE_COST),
    },
    paths: { unique: rules.UNIQUE_TIER },
    upgrades: {},
    books: { cost: rules.BOOK_COST, most: rules.MOST_BOOKS },
    hero: { top: rules.TOP_LEVEL, damage: percent(rules.DAMAGE_EACH_LEVEL) },
    damage: {},
    flying: {},
    camouflage: {},
    elites: { bounty: percent(rules.ELITE_BOUNTY) },
    slowing: {
      normal: percent(MOST_SLOW.normal),
      elite: percent(MOST_SLOW.elite),
      mini: percent(MOST_SLOW.mini_boss),
      boss: percent(MOST_SLOW.boss),
      time: seconds(rules.SHOVE_EVERY),
    },
    resolve: { immunity: seconds(rules.IMMUNITY), forgets: seconds(rules.RESOLVE_LASTS) },
    stagger: {
      points: 1000 / rules.STAGGER_POINT,
      time: seconds(rules.STAGGER_LASTS),
      more: percent(rules.STAGGERED_TAKES),
      drains: seconds(rules.STAGGER_DRAINS_AFTER),
    },
    unstoppable: {},
    exposure: { most: percent(MOST_EXPOSURE.normal), boss: percent(MOST_EXPOSURE.boss) },
    auras: {},
    shield: { most: rules.MOST_SHIELDED },
    calls: { nth: rules.BOSS_EVERY },
    medals: { silver: percent(rules.SILVER) },
  };
  return (Object.keys(figures) as (keyof typeof figures)[]).map((rule) => ({
    title: t(`rules.${rule}.title`),
    text: t(`rules.${rule}.text`, figures[rule]),
  }));
}
