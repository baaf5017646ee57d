// What the content is called, and the few words about it that no tuning changes.
import { SIGNS } from "../../constants";
import type { Attack, BookId, DifficultyId, Medal, PerkId, PowerId, Priority } from "../../protocol";
import { t } from "./locales";

export const className = (id: string) => t(`classes.${id}.name`);
export const classRole = (id: string) => t(`classes.${id}.role`);
export const classStrength = (id: string) => t(`classes.${id}.strength`);
export const classWeakness = (id: string) => t(`classes.${id}.weakness`);
export const pathName = (kind: string, path: string) => t(`paths.${kind}.${path}.name`);
export const pathPlay = (kind: string, path: string) => t(`paths.${kind}.${path}.play`);
export const tierName = (kind: string, path: string, tier: string) =>
  t(`paths.${kind}.${path}.tiers.${tier}`);
export const styleName = (id: string) => t(`styles.${id}`);

export const heroName = (id: string) => t(`heroes.${id}.name`);
export const heroRole = (id: string) => t(`heroes.${id}.role`);
export const heroPassiveName = (id: string) => t(`heroes.${id}.passive`);
export const abilityName = (id: string) => t(`heroes.${id}.ability`);
export const branchName = (hero: string, branch: string) => t(`branches.${hero}.${branch}.name`);
export const talentName = (hero: string, branch: string, node: string) =>
  t(`branches.${hero}.${branch}.talents.${node}`);

export const creatureName = (id: string) => t(`creatures.${id}`);
export const enemyName = (id: string) => t(`enemies.${id}.name`);
export const enemyLore = (id: string) => t(`enemies.${id}.lore`);
export const mapName = (id: string) => t(`maps.${id}.name`);
export const mapFeature = (id: string) => t(`maps.${id}.feature`);
export const mapTip = (id: string) => t(`maps.${id}.tip`);

export const difficultyName = (id: DifficultyId) => t(`difficulties.${id}`);
export const mutatorName = (id: string) => t(`mutators.${id}`);
export const templateName = (id: string) => t(`templates.${id}`);
export const powerName = (id: PowerId) => t(`powers.${id}`);
export const bookName = (id: BookId) => t(`books.${id}`);
export const perkName = (id: PerkId) => t(`perks.${id}`);
export const achievementName = (id: string) => t(`achievements.${id}`);
export const medalName = (id: Medal) => t(`medals.${id}`);
export const damageTypeName = (id: Attack["type"]) => t(`damageTypes.${id}`);
export const priorityName = (id: Priority) => t(`priorities.${id}`);

/** A meter's key is its effect's `name`, or else its kind. */
export const meterName = (key: string) => t(`meters.${key}`);

export const signNames = (signs: number) =>
  Object.entries(SIGNS)
    .filter(([, bit]) => signs & bit)
    .map(([sign]) => t(`signs.${sign}`));
