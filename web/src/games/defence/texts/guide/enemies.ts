// What an enemy is and does, and what an elite wave changes.
import type { Catalogue, EnemyKind, Mutator, Trait } from "../../protocol";
import { cells, percent, seconds, within } from "../effects/units";
import { enemyName } from "../names/names";
import { t } from "./locales";

const present = (lines: (string | false | 0)[]) => lines.filter((line): line is string => Boolean(line));

export const describeEnemy = (enemy: EnemyKind, _catalogue?: Catalogue): string[] =>
  present([
    enemy.rank !== "normal" && t("enemy.boss", { rank: enemy.rank, stagger: enemy.stagger }),
    enemy.flying && t("enemy.flying"),
    enemy.camouflaged && t("enemy.camouflaged"),
    enemy.physical && t("enemy.physical", { percent: percent(enemy.physical) }),
    enemy.magic && t("enemy.magic", { percent: percent(enemy.magic) }),
    enemy.undead && t("enemy.undead"),
    enemy.unslowable && t("enemy.unslowable"),
    ...enemy.traits.map(describeTrait),
    t("enemy.lives", { lives: enemy.lives }),
    t("enemy.figures", { health: enemy.health, speed: cells(enemy.speed), bounty: enemy.bounty }),
  ]);

const every = (ms: number, does: string) => t("traits.ability", { time: seconds(ms), does });

function describeTrait(trait: Trait): string {
  switch (trait.kind) {
    case "dash":
      return every(trait.ms, t("traits.dash", { distance: cells(trait.px) }));
    case "fade":
      return every(trait.ms, t("traits.fade", { time: seconds(trait.lasts) }));
    case "phase":
      return every(
        trait.ms,
        t("traits.phase", { time: seconds(trait.lasts), percent: percent(trait.percent) }),
      );
    case "heal":
      return every(
        trait.ms,
        t("traits.heal", { where: within(trait.radius), percent: percent(trait.percent) }),
      );
    case "brood":
      return every(
        trait.ms,
        t("traits.brood", { name: enemyName(trait.enemy), count: trait.count, most: trait.most }),
      );
    case "breath":
      return every(trait.ms, t("traits.breath", { where: within(trait.radius), time: seconds(trait.lasts) }));
    case "quake":
      return every(trait.ms, t("traits.quake", { where: within(trait.radius) }));
    case "war_cry":
      return every(
        trait.ms,
        t("traits.war_cry", {
          where: within(trait.radius),
          percent: percent(trait.percent),
          time: seconds(trait.lasts),
        }),
      );
    case "regenerate":
      return t("traits.regenerate", { percent: percent(trait.percent) });
    case "split":
      return t("traits.split", { name: enemyName(trait.enemy), count: trait.count });
    case "grudge":
      return t("traits.grudge", {
        name: enemyName(trait.enemy),
        where: within(trait.radius),
        percent: percent(trait.percent),
      });
    case "frenzy": {
      const frenzy = t("traits.frenzy", { below: percent(trait.below), percent: percent(trait.percent) });
      return trait.haste ? t("traits.hasty", { frenzy, percent: percent(trait.haste) }) : frenzy;
    }
    case "shell":
      return t("traits.shell", {
        percent: percent(trait.percent),
        most: percent(trait.most),
        time: seconds(trait.ms),
      });
  }
}

const signed = (change: number) => (change < 0 ? "−" : "+") + percent(Math.abs(change));

export const describeMutator = (mutator: Mutator) =>
  present([
    mutator.speed && t("mutator.speed", { change: signed(mutator.speed) }),
    mutator.count && t("mutator.count", { change: signed(mutator.count) }),
    mutator.health && t("mutator.health", { change: signed(mutator.health) }),
    mutator.resistance && t("mutator.resistance", { points: mutator.resistance }),
    mutator.regeneration && t("mutator.regeneration", { percent: percent(mutator.regeneration) }),
    mutator.hidden_every && t("mutator.hidden", { count: mutator.hidden_every }),
  ]).join(", ");
