import "../../page";
import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { SIGNS } from "../../../src/games/defence/constants";
import type { Catalogue, Effect } from "../../../src/games/defence/protocol";
import * as texts from "../../../src/games/defence/texts";
import { inLanguage } from "../../../src/platform/i18n/catalogue";
import { LANGUAGES } from "../../../src/platform/i18n/language";

const catalogue: Catalogue = JSON.parse(
  execFileSync("../.venv/bin/vampir", ["defence", "catalogue"], { encoding: "utf8" }),
);
const {
  classes,
  heroes,
  creatures,
  enemies,
  maps,
  difficulties,
  mutators,
  templates,
  powers,
  books,
  perks,
  achievements,
} = catalogue;

const effects: Effect[] = [
  ...classes,
  ...heroes,
  ...creatures,
  ...classes.flatMap(({ paths }) => paths.flatMap(({ tiers }) => tiers)),
  ...heroes.flatMap(({ branches }) => branches.flatMap(({ nodes }) => nodes)),
].flatMap((owner) => owner.effects);

/** The kinds whose class in the rules has a `meter`. */
const METERED = "comrades vengeance souls patience purse every charge magazine focus rage static raise".split(
  " ",
);

const each = <Id>(all: { id: Id }[], ...says: ((id: Id) => string)[]) =>
  all.flatMap(({ id }) => says.map((say) => say(id)));

const names = () => [
  ...each(classes, texts.className, texts.classRole, texts.classStrength, texts.classWeakness),
  ...classes.flatMap(({ id: kind, paths }) =>
    paths.flatMap(({ id, style, tiers }) => [
      texts.pathName(kind, id),
      texts.pathPlay(kind, id),
      texts.styleName(style),
      ...each(tiers, (tier) => texts.tierName(kind, id, tier)),
    ]),
  ),
  ...each(heroes, texts.heroName, texts.heroRole, texts.heroPassiveName, texts.abilityName),
  ...heroes.flatMap(({ id: hero, branches }) =>
    branches.flatMap(({ id, nodes }) => [
      texts.branchName(hero, id),
      ...each(nodes, (node) => texts.talentName(hero, id, node)),
    ]),
  ),
  ...each(creatures, texts.creatureName),
  ...each(enemies, texts.enemyName, texts.enemyLore),
  ...each(maps, texts.mapName, texts.mapFeature, texts.mapTip),
  ...each(difficulties, texts.difficultyName),
  ...each(mutators, texts.mutatorName),
  ...each(templates, texts.templateName),
  ...each(powers, texts.powerName),
  ...each(books, texts.bookName),
  ...each(perks, texts.perkName),
  ...each(achievements, texts.achievementName),
  ...(["bronze", "silver", "gold"] as const).map(texts.medalName),
  ...(["physical", "magic", "pure"] as const).map(texts.damageTypeName),
  ...(["first", "last", "strongest", "nearest"] as const).map(texts.priorityName),
  ...effects
    .filter(({ kind }) => METERED.includes(kind))
    .map((one) => texts.meterName("name" in one ? one.name : one.kind)),
  ...Object.values(SIGNS).map((sign) => texts.signNames(sign).join()),
];

type Described = { data: object; say: () => string[]; unsaid: string[] };

/** `unsaid` are the figures that a screen shows by itself, beside the text. */
const described = <Data extends object>(
  all: Data[],
  say: (data: Data) => string | string[],
  ...unsaid: string[]
): Described[] => all.map((data) => ({ data, say: () => [say(data)].flat(), unsaid }));

const descriptions = [
  ...described(effects, (effect) => texts.describeEffects([effect], catalogue)),
  ...described(
    [...classes, ...heroes].map(({ attack }) => attack),
    texts.describeAttack,
  ),
  ...heroes.flatMap((hero) => described([hero.ability], () => texts.describeAbility(hero, catalogue))),
  ...described(enemies, (enemy) => texts.describeEnemy(enemy, catalogue)),
  ...described(mutators, texts.describeMutator),
  ...described(powers, (power) => texts.describePower(power, catalogue)),
  ...described(books, texts.describeBook),
  ...described(perks, texts.describePerk, "ranks", "cost"),
  ...described(achievements, texts.describeAchievement, "points"),
  ...described(difficulties, texts.describeDifficulty, "points", "finale"),
];

type Tree = Record<string, unknown>;

/** The rules ignore a skill's `most` if it aims at a crowd, or acts on towers alone. */
const mostIsIdle = (skill: Effect) =>
  skill.kind === "skill" &&
  (skill.aim === "crowd" || skill.effects.every(({ kind }) => kind === "rally" || kind === "ward"));

/** Every number that is in use, at any depth, as its holder and its key. */
const figures = (holder: Tree, unsaid: string[]): [Tree, string][] =>
  Object.entries(holder).flatMap(([key, value]): [Tree, string][] => {
    if (!value || unsaid.includes(key) || (key === "most" && mostIsIdle(holder as unknown as Effect)))
      return [];
    if (typeof value === "object") return figures(value as Tree, unsaid);
    return typeof value === "number" ? [[holder, key]] : [];
  });

const FLAW = /^$|^\s|\s$|\s\s| [,.:;)]|[:,(]$|\(\)|[{}—]|undefined|NaN|\[object/;

describe.each(Object.keys(LANGUAGES))("in %s", (language) => {
  test("all content has its name and its description, with no gap", () => {
    const all = inLanguage(language, () => [
      ...names(),
      ...descriptions.flatMap(({ say }) => say()),
      ...texts.rulesOfCombat().flatMap(Object.values),
    ]);
    expect(all.filter((text) => FLAW.test(text))).toEqual([]);
  });

  test("changing any number changes its text", () => {
    const unmoved = descriptions.flatMap(({ data, say, unsaid }) => {
      const text = () => inLanguage(language, say).join();
      const before = text();
      return figures(data as Tree, unsaid).flatMap(([holder, key]) => {
        const figure = holder[key] as number;
        holder[key] = 3 * figure;
        const after = text();
        holder[key] = figure;
        return after === before ? [`${key} in: ${before}`] : [];
      });
    });
    expect(unmoved).toEqual([]);
  });
});
