// The names and descriptions of all content. Every figure comes from the catalogue or the rules' constants.
export { describeAbility, describeAttack, describeEffects } from "./effects/effects";
export { describeEnemy, describeMutator } from "./guide/enemies";
export {
  describeAchievement,
  describeBook,
  describeDifficulty,
  describePerk,
  describePower,
} from "./guide/rewards";
export { denialText, rulesOfCombat } from "./guide/rules";
export * from "./names/names";
