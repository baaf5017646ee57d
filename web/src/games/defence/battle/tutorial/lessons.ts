import type { Hud } from "../hud";

export interface Lesson {
  id: "build" | "wave" | "upgrade" | "walk" | "ability" | "talents" | "chest" | "camouflaged" | "flying";
  /** Whether this is a good moment for it. */
  due(hud: Hud): boolean;
  /** Whether the player has just done it. */
  learnt(hud: Hud): boolean;
}

const ordered = (type: string) => (hud: Hud) => hud.done.value?.type === type;
const towers = (hud: Hud) => hud.state.myTowers.value.map(([, tower]) => tower);
const steers = (hud: Hud) => hud.state.steering.value;

export const STEPS: Lesson[] = [
  { id: "build", due: (hud) => hud.setsPace, learnt: ordered("build") },
  { id: "wave", due: (hud) => hud.setsPace && !hud.fighting.value, learnt: ordered("call_wave") },
  { id: "walk", due: steers, learnt: (hud) => hud.walked.value },
  {
    id: "ability",
    due: (hud) => steers(hud) && hud.fighting.value && !hud.cooldown.value,
    learnt: ordered("use_ability"),
  },
  {
    id: "upgrade",
    due: (hud) =>
      towers(hud).some(({ upgrades }) =>
        upgrades.some((offer) => offer && !offer.denial && offer.cost <= hud.state.gold.value),
      ),
    learnt: ordered("upgrade"),
  },
];

const warning = (id: "camouflaged" | "flying"): Lesson => ({
  id,
  due: (hud) => !!hud.state.next.value?.[id],
  learnt: () => false,
});

/** Each is shown once, when it first matters. */
export const HINTS: Lesson[] = [
  warning("camouflaged"),
  warning("flying"),
  {
    id: "chest",
    due: (hud) => steers(hud) && Object.values(hud.state.ground.value).some(({ name }) => name === "chest"),
    learnt: (hud) => Object.keys(hud.state.me.value?.bag ?? {}).length > 0,
  },
  {
    id: "talents",
    due: (hud) => steers(hud) && !!hud.state.hero.value?.points,
    learnt: (hud) => hud.sheet.value === "talents",
  },
];
