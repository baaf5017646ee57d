// A line for each effect of a class, a tier, a hero or a talent.
import { language } from "../../../../platform/i18n/language";
import { MOST_SHIELDED, MOVING_FOR, STATIC_POWER } from "../../constants";
import type {
  Attack,
  Catalogue,
  Charge,
  Crit,
  Effect,
  Every,
  HeroKind,
  Hone,
  Raise,
  Skill,
} from "../../protocol";
import { creatureName } from "../names/names";
import { t } from "./locales";
import { boost, clause, clauses, type Place } from "./riders";
import { cells, damage, percent, seconds, within } from "./units";

/** A message may begin with a phrase that stands inside a sentence elsewhere. */
const capitalised = (text: string) => text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);

export const describeEffects = (effects: readonly Effect[], catalogue: Catalogue): string[] =>
  effects.map((effect) => capitalised(line(effect, catalogue)));

export const describeAttack = (attack: Attack) =>
  t(`attacks.${attack.reach}`, {
    damage: damage(attack.damage, attack.type),
    time: seconds(attack.ms),
    range: cells(attack.range),
  });

export const describeAbility = ({ ability }: HeroKind, _catalogue?: Catalogue): string[] => [
  capitalised(t("skills.ability", skillParts(ability))),
  t("skills.cooldown", { time: seconds(ability.ms) }),
];

const placeIn = (skill?: Skill): Place => (skill?.lasts ? "pulse" : "once");

function skillParts(skill: Skill) {
  const [where, does] = [within(skill.radius), clauses(skill.effects, placeIn(skill))];
  if (skill.effects.every(({ kind }) => kind === "rally" || kind === "ward")) return { aim: where, does };
  let aim = t(`aims.${skill.aim}`, { most: skill.most, where });
  if (skill.against) aim = t("skills.only", { aim, foes: t(`foes.${skill.against}`) });
  if (skill.lasts) aim = t("skills.lasting", { aim, time: seconds(skill.lasts) });
  return { aim, does };
}

/** Its riders act at every pulse if the ability is one that lasts, so it matters whose talent it is. */
const honedBy = (hone: Hone, { heroes }: Catalogue) =>
  heroes.find(({ branches }) =>
    branches.some(({ nodes }) => nodes.some(({ effects }) => effects.includes(hone))),
  )?.ability;

function specialAttack(effect: Crit | Every | Charge): string {
  const stronger = t("effects.empowered", { percent: percent(effect.percent) });
  if (effect.kind === "charge" && effect.in_turn) {
    const turns = effect.effects.map((rider, turn) => `${turn + 1})\u00a0${clause(rider, "attack")}`);
    return t("effects.inTurn", { does: stronger, turns: turns.join("; ") });
  }
  return clauses(effect.effects, "attack", effect.percent === 100 ? [] : [stronger]);
}

function creatureParts(id: string, catalogue: Catalogue) {
  const lines = catalogue.creatures
    .filter((one) => one.id === id)
    .flatMap(({ attack, effects, holds, lasts }) => [
      describeAttack(attack),
      ...describeEffects(effects, catalogue),
      ...(holds ? [t("creatures.blocks", { count: holds })] : []),
      ...(lasts ? [t("creatures.lasts", { time: seconds(lasts) })] : []),
    ]);
  return { name: creatureName(id), creature: lines.join(". ") };
}

/** A switch cannot rule out a type that has several kinds. */
const isRaise = (effect: Effect): effect is Raise =>
  ["damage", "rate", "range", "stride", "minions"].includes(effect.kind);

function line(effect: Effect, catalogue: Catalogue): string {
  if (isRaise(effect)) return t(`effects.${effect.kind}`, { percent: percent(effect.percent) });
  switch (effect.kind) {
    case "pierce":
    case "distance":
    case "last_light":
    case "shield_fury":
    case "muse":
    case "widen":
    case "quicken":
      return t(`effects.${effect.kind}`, { percent: percent(effect.percent) });
    case "sight":
      return t("effects.sight");
    case "grant_sight":
      return t("effects.grant_sight");
    case "no_splash":
      return t("effects.no_splash");
    case "form":
      return t("effects.form", { attack: describeAttack(effect.attack) });
    case "targets":
      return t("effects.targets", { count: effect.count });
    case "line":
      return t("effects.line", { count: effect.count });
    case "splash":
      return t("effects.splash", { most: effect.most, where: within(effect.radius) });
    case "contagion":
      return t("effects.contagion", { most: effect.most, where: within(effect.radius) });
    case "gold_chain":
      return t("effects.gold_chain", { most: effect.most, where: within(effect.radius) });
    case "chain":
      return t("effects.chain", {
        count: effect.count,
        percent: percent(effect.percent),
        where: within(effect.radius),
      });
    case "static":
      return t("effects.static", {
        distance: cells(effect.px),
        most: effect.most,
        percent: percent(effect.percent),
        power: percent(STATIC_POWER),
      });
    case "bane":
      return t("effects.bane", { percent: percent(effect.percent), foes: t(`foes.${effect.against}`) });
    case "comrades":
      return t("effects.comrades", { percent: percent(effect.percent), where: within(effect.radius) });
    case "vengeance":
      return t("effects.vengeance", { percent: percent(effect.percent), most: percent(effect.most) });
    case "patience":
      return t("effects.patience", { percent: percent(effect.percent), most: percent(effect.most) });
    case "last_stand":
      return t("effects.last_stand", { percent: percent(effect.percent), lives: effect.lives });
    case "souls":
      return t("effects.souls", { percent: percent(effect.percent), most: effect.most });
    case "focus":
      return t("effects.focus", { percent: percent(effect.percent), most: effect.most });
    case "purse":
      return t("effects.purse", { gold: effect.gold });
    case "loot":
      return t("effects.loot", { gold: effect.gold });
    case "income":
      return t("effects.income", { gold: effect.gold });
    case "encore":
      return t("effects.encore", { factor: effect.percent / 100 });
    case "interest":
      return t("effects.interest", { percent: percent(effect.percent), gold: effect.gold });
    case "bless":
      return t("effects.bless", { boost: boost(effect.stat, effect.percent), where: within(effect.radius) });
    case "soul_eye":
      return t("effects.soul_eye", { where: within(effect.radius) });
    case "leak_shield":
      return t("effects.leak_shield", { lives: effect.lives, most: MOST_SHIELDED });
    case "mend":
      return t("effects.mend", { lives: effect.lives, waves: effect.waves });
    case "revive":
      return t("effects.revive", { lives: effect.lives });
    case "crit":
      return t("effects.crit", { chance: percent(effect.chance), does: specialAttack(effect) });
    case "chance":
      return t("effects.chance", { chance: percent(effect.chance), does: clauses(effect.effects, "attack") });
    case "every":
      return t("effects.every", { nth: effect.nth, does: specialAttack(effect) });
    case "charge":
      return t("effects.charge", { nth: effect.nth, does: specialAttack(effect) });
    case "gamble":
      return t("effects.gamble", { least: percent(effect.least), most: percent(effect.most) });
    case "magazine":
      return t("effects.magazine", {
        count: effect.count,
        rate: percent(effect.rate),
        time: seconds(effect.ms),
      });
    case "rage": {
      const boosts = [
        ...(effect.percent ? [boost("damage", effect.percent)] : []),
        boost("rate", effect.rate),
      ];
      return t("effects.rage", { boosts: boosts.join(", "), most: effect.most, time: seconds(effect.ms) });
    }
    case "momentum":
      return t("effects.momentum", { percent: percent(effect.percent), time: seconds(MOVING_FOR) });
    case "skill":
      return t("effects.skill", { ...skillParts(effect), time: seconds(effect.ms) });
    case "aura":
      return t("effects.aura", {
        foes: t(`foes.${effect.against ?? "all"}`),
        does: clauses(effect.effects, "pulse"),
      });
    case "trap":
      return t("effects.trap", {
        time: seconds(effect.ms),
        most: effect.most,
        charges: effect.charges,
        does: clauses(effect.effects, "once"),
      });
    case "hone":
      return t("effects.hone", { does: clauses(effect.effects, placeIn(honedBy(effect, catalogue))) });
    case "echo":
      return t("effects.echo", { time: seconds(effect.ms) });
    case "summon":
      return t("effects.summon", { ...creatureParts(effect.creature, catalogue), count: effect.count });
    case "raise":
      return t("effects.raise", {
        ...creatureParts(effect.creature, catalogue),
        most: effect.most,
        corpses: effect.corpses,
      });
    default:
      // Only riders are left, or this does not compile.
      return t("effects.onHit", { does: clause(effect, "attack") });
  }
}
