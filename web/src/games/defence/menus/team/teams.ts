import { LOADOUT } from "../../constants";
import type { Catalogue, Effect, Profile } from "../../protocol";

export interface Team {
  hero: string;
  classes: string[];
}

/** A class or a hero, by its id. */
export interface Member {
  kind: "class" | "hero";
  id: string;
}

/** Who the player's tier does not reach, and the tier that does. */
export type Locked = Profile["locked"];

export const TEAMS = {
  balanced: { hero: "knight", classes: ["ranger", "fighter", "wizard", "rogue", "cleric", "bard"] },
  steel: { hero: "red_chief", classes: ["fighter", "barbarian", "paladin", "ranger", "rogue", "cleric"] },
  spells: { hero: "chronomancer", classes: ["wizard", "sorcerer", "warlock", "druid", "monk", "bard"] },
  blight: {
    hero: "plague_doctor",
    classes: ["necromancer", "artificer", "druid", "rogue", "warlock", "paladin"],
  },
  riches: { hero: "midas", classes: ["rogue", "bard", "artificer", "ranger", "barbarian", "sorcerer"] },
} satisfies Record<string, Team>;

export const has = (team: Team, { kind, id }: Member) =>
  kind === "hero" ? team.hero === id : team.classes.includes(id);

export const usable = (team: Team, locked: Locked) => ![team.hero, ...team.classes].some((id) => locked[id]);

export const unlocked = (from: { id: string }[], locked: Locked) =>
  from.map(({ id }) => id).filter((id) => !locked[id]);

export const same = (one: Team, other: Team) =>
  one.hero === other.hero && `${[...one.classes].sort()}` === `${[...other.classes].sort()}`;

/** A class joins or leaves, and a hero takes over. Null if a class finds the team full. */
export function toggled(team: Team, member: Member): Team | null {
  const { kind, id } = member;
  if (kind === "hero") return { ...team, hero: id };
  if (has(team, member)) return { ...team, classes: team.classes.filter((one) => one !== id) };
  return team.classes.length < LOADOUT ? { ...team, classes: [...team.classes, id] } : null;
}

function drawn(left: string[], count: number): string[] {
  return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

export const shuffled = ({ heroes, classes }: Catalogue, locked: Locked): Team => ({
  hero: drawn(unlocked(heroes, locked), 1).join(),
  classes: drawn(unlocked(classes, locked), LOADOUT),
});

export type Gap = "sight" | "lateSight" | "flyers" | "physical" | "magic";

const givesSight = ({ kind }: Effect) => kind === "sight" || kind === "grant_sight" || kind === "soul_eye";

/** What a full team will miss. It is advice: any team may start. */
export function gapsOf(catalogue: Catalogue, team: Team): Gap[] {
  const classes = catalogue.classes.filter(({ id }) => team.classes.includes(id));
  if (classes.length < LOADOUT) return [];
  const sees = classes.some(({ effects }) => effects.some(givesSight));
  const learns = classes.some(({ paths }) =>
    paths.some(({ tiers }) => tiers.some(({ effects }) => effects.some(givesSight))),
  );
  const deals = (type: string) => classes.some(({ attack }) => attack.type === type);
  const found: Record<Gap, boolean> = {
    sight: !sees && !learns,
    lateSight: !sees && learns,
    flyers: classes.filter(({ attack }) => attack.reach !== "melee").length < LOADOUT / 2,
    physical: !deals("physical"),
    magic: !deals("magic"),
  };
  return (Object.keys(found) as Gap[]).filter((gap) => found[gap]);
}
