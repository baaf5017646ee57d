// What a player finds, buys, earns and chooses around the towers.
import type { Achievement, Book, Catalogue, Difficulty, Perk } from "../../protocol";
import { clauses } from "../effects/riders";
import { damage, percent, seconds, within } from "../effects/units";
import { t } from "./locales";

export function describePower(power: Catalogue["powers"][number], _catalogue?: Catalogue): string {
  switch (power.id) {
    case "gold_rain":
      return t("powers.gold_rain", { gold: power.gold });
    case "time_stop":
      return t("powers.time_stop", { time: seconds(power.ms), bossTime: seconds(power.boss_ms) });
    case "heroic_call":
      return t("powers.heroic_call", { percent: percent(power.percent), time: seconds(power.ms) });
    case "healing_potion":
      return t("powers.healing_potion", { lives: power.lives });
    case "spike_trap":
    case "glue_trap":
      return t("powers.trap", { charges: power.charges, does: clauses(power.effects, "once") });
    case "meteor":
      return t("powers.meteor", {
        damage: damage(power.damage, "pure", { dealt: true }),
        where: within(power.radius),
      });
  }
}

export const describeBook = (book: Book) => t(`books.${book.id}`, { percent: percent(book.percent) });

/** Of one rank. */
export const describePerk = ({ id, amount }: Perk) => t(`perks.${id}`, { amount, percent: percent(amount) });

export const describeAchievement = ({ measure, at_least }: Achievement) =>
  t(`measures.${measure}`, { count: at_least });

export const describeDifficulty = ({ waves, lives, gold, health, cooldowns, elite }: Difficulty) =>
  t("difficulty", {
    waves,
    lives,
    gold,
    health: percent(health),
    cooldowns: percent(cooldowns),
    elite: percent(elite),
  });
