import { bone, flame, frost, gold, leaf, moss, steel, turquoise, venom, violet } from "../../art/palette";
import type { Body } from "../model/bodies";
import { between } from "../random";
import * as shapes from "../stamps/shapes";
import type { Effects, Place } from "./Effects";

export interface Cue extends Place {
  /** A radius, or a sum of gold or lives. */
  amount: number;
  source: Body | undefined;
  /** The map's middle, with the radius that holds it. */
  field: Place & { radius: number };
}

type Show = (fx: Effects, cue: Cue) => void;

const { DANGER, DUST, LIGHT } = shapes;
export const [SHADE, STORM, MENDING] = ["#5b3a8c", "#8fd0ff", "#8fe88a"];

const above = ({ x, y }: Place, far = 12): Place => ({ x, y: y - far });
const size = (cue: Cue, usual = 30) => cue.amount || usual;
const chest = (cue: Cue): Place => (cue.source ? { x: cue.source.x, y: cue.source.chest } : cue);
const shared = (show: Show, ...names: string[]) => Object.fromEntries(names.map((name) => [name, show]));

const blow =
  (colour: string, weight = 1): Show =>
  (fx, cue) => {
    fx.show(shapes.impact(colour), above(cue), 0.25, { from: weight / 2, to: weight, turn: between(0, 1) });
    fx.spread(shapes.ring(colour), cue, 24 * weight, 0.3, { squash: 0.5, low: true, garnish: true });
    fx.sparks(above(cue), colour, 4, 22 * weight);
  };

const cut =
  (colour: string): Show =>
  (fx, cue) => {
    for (const turn of [0.8, 3.9])
      fx.show(shapes.slash(colour), above(cue), 0.3, { from: 1, to: 1.6, turn, spin: 3, delay: turn / 50 });
    fx.confetti(above(cue), [colour], 4);
  };

const fumes =
  (colour: string): Show =>
  (fx, cue) => {
    fx.puff(cue, size(cue) * 0.8, colour, cue.amount > 80 ? 12 : 5);
    if (cue.amount) fx.ring(cue, cue.amount, colour, true);
    fx.rise(shapes.bubble(colour), cue, size(cue) * 0.7, 4);
  };

const radiance =
  (colour: string): Show =>
  (fx, cue) => {
    fx.ring(cue, size(cue), colour);
    fx.flash(above(cue), Math.min(34, size(cue) * 0.6), colour);
    fx.rise(shapes.spark(colour), cue, size(cue) * 0.85, 8);
  };

const shout =
  (colour: string): Show =>
  (fx, cue) => {
    for (const wait of [0, 0.15]) fx.after(wait, () => fx.ring(cue, size(cue, 50), colour, wait > 0));
    fx.rise(shapes.chevron(colour), cue, size(cue) * 0.8, 7, { turn: -Math.PI / 2, vy: -50 });
  };

const icy: Show = (fx, cue) => {
  if (cue.amount) fx.ring(cue, cue.amount, frost);
  fx.sprout(shapes.shard(frost), cue, size(cue, 12) * 0.9, cue.amount ? 10 : 2);
  fx.sparks(cue, frost, 5, size(cue));
};

const abyss: Show = (fx, cue) => {
  fx.implode(cue, size(cue), violet);
  fx.show(shapes.swirl(SHADE), cue, 0.6, { from: size(cue) / shapes.ROUND, to: 0.2, spin: -9, low: true });
};

const thunder: Show = (fx, cue) => {
  fx.bolt({ x: cue.x + 20, y: cue.y - 150 }, cue, STORM, 1.8);
  fx.ring(cue, size(cue), STORM);
  fx.flash(cue, 26, STORM);
  fx.over(cue, size(cue), 4, (at) => fx.bolt(cue, at, STORM, 0.7));
  fx.stain(shapes.scorch, cue, 20);
};

const dropped =
  (look: string, shake: number): Show =>
  (fx, cue) => {
    fx.fly(shapes.missile(look), { x: cue.x - 90, y: cue.y - 190 }, cue, 0.16, { from: 1.3 });
    fx.after(0.16, () => {
      fx.explode(cue, size(cue, 70));
      fx.sprout(shapes.tongue, cue, size(cue, 70) * 0.7, 5);
      fx.shake(cue.source ? shake : 8);
    });
  };

const vanish =
  (colour: string): Show =>
  (fx, cue) =>
    fx.puff(above(cue), 16, colour, 4);

const gain =
  (colour: string, picture: string): Show =>
  (fx, cue) => {
    const large = picture === "heart" || cue.amount >= 20;
    fx.numbers.add(`+${cue.amount}`, cue.x, cue.y - 36, colour, large ? 1.4 : 1);
    fx.toss(shapes.thing(picture), above(cue), large ? 4 : 1, 1, 0);
  };

/** The cue itself is only a gesture: what it does is shown on each victim, by `STRUCK`. */
const aiming =
  (colour: string): Show =>
  (fx, cue) =>
    fx.implode(cue, 36, colour);

export const CUES: Record<string, Show> = {
  ...shared(blow(steel), "bash", "kick", "pin", "spike_trap"),
  ...shared(blow(gold, 1.35), "heavy_blow", "hammer", "stunning", "concussion", "struck"),
  ...shared(blow(turquoise, 1.8), "palm"),
  ...shared(cut(DANGER), "cleft", "finisher", "finish", "execute"),
  ...shared(fumes(venom), "gas", "spores", "venom", "contagion", "plague_cloud"),
  ...shared(fumes(SHADE), "shroud"),
  ...shared(fumes("#f0a828"), "glue_trap"),
  ...shared(radiance(gold), "holy_burst", "sunburst", "wrath", "turn"),
  ...shared(radiance(turquoise), "ki", "focus"),
  ...shared(icy, "frost_nova", "ice_surge", "chill"),
  ...shared(abyss, "void", "undertow", "singularity"),
  ...shared(thunder, "thunder", "thunderclap"),
  ...shared(shout(DANGER), "grudge", "frenzy"),
  ...shared(shout(flame), "roar"),
  ...shared(vanish(steel), "fade", "phase"),
  ...shared(vanish(DUST), "dash", "net"),
  ...shared(aiming(gold), "smite", "great_arrow"),
  ...shared(aiming(violet), "shadow_strike", "hunt"),
  chain_storm: aiming(STORM),
  meteor: dropped("meteor", 2.5),
  doom_bomb: dropped("doom_bomb", 4),
  gold: gain(gold, "coin"),
  lives: gain(MENDING, "heart"),
  blast: (fx, cue) => fx.explode(cue, size(cue)),
  war_cry: (fx, cue) => shout(cue.source && "health" in cue.source ? DANGER : gold)(fx, cue),
  slam: (fx, cue) => fx.quake(cue, size(cue)),
  whirl: (fx, cue) => fx.whirl(cue, size(cue), steel),
  quake(fx, cue) {
    fx.quake(cue, size(cue));
    fx.shake(5);
  },
  fury_whirl(fx, cue) {
    fx.whirl(cue, size(cue), DANGER, 14);
    fx.quake(cue, size(cue));
    fx.shake(4);
  },
  ...shared(
    (fx, cue) => {
      fx.ring(cue, size(cue), flame);
      fx.flash(cue, 28, flame);
      fx.rise(shapes.tongue, cue, size(cue) * 0.9, 12, { vy: -20 });
    },
    "dragon_fire",
    "breath",
    "flames",
  ),
  ...shared(
    (fx, cue) => {
      fx.ring(cue, size(cue), leaf);
      fx.sprout(shapes.shard(moss), cue, size(cue) * 0.9, 12);
    },
    "roots",
    "brambles",
  ),
  ...shared(
    (fx, cue) => {
      fx.spread(shapes.ring(MENDING), cue, size(cue), 0.5, { low: true, alpha: 0.5, garnish: true });
      fx.rise(shapes.cross(MENDING), cue, size(cue) * 0.7, 4);
    },
    "heal",
    "regenerate",
  ),
  ...shared(
    (fx, cue) => {
      fx.puff(cue, 24, SHADE, 5);
      fx.confetti(above(cue), [venom], 4);
    },
    "brood",
    "split",
  ),
  ...shared(
    (fx, cue) => {
      fx.ring(cue, size(cue), gold);
      fx.coins(above(cue), 3);
    },
    "gold_chain",
    "transmute",
  ),
  arrow_rain(fx, cue) {
    fx.ring(cue, size(cue), LIGHT);
    fx.over(cue, size(cue), 14, (at, garnish) => {
      fx.fly(shapes.missile("arrow"), { x: at.x - 30, y: at.y - 110 }, at, 0.18, { from: 1.2 });
      fx.show(shapes.missile("arrow"), above(at, 6), 0.6, { turn: 1.3, delay: 0.18, garnish });
    });
  },
  chaos_surge(fx, cue) {
    fx.whirl(cue, size(cue), violet, -12);
    fx.confetti(cue, [violet, turquoise, gold, DANGER], 3, 1.3);
  },
  sunbeam(fx, cue) {
    fx.pillar(cue, gold, 5);
    fx.ring(cue, size(cue), gold);
  },
  sleep(fx, cue) {
    fx.ring(cue, size(cue), "#c9a0ff");
    fx.rise(shapes.moon, cue, size(cue) * 0.85, 9, { vy: -18 });
  },
  ward(fx, cue) {
    fx.ring(cue, size(cue), LIGHT);
    fx.rise(shapes.shield(gold), cue, size(cue) * 0.8, 6, { to: 0.8 });
  },
  shell: (fx, cue) => fx.show(shapes.shield(bone), chest(cue), 0.7, { from: 0.6, to: 2.2 }),
  shield(fx, cue) {
    fx.show(shapes.shield(gold), above(cue), 0.9, { from: 0.6, to: 2 });
    fx.ring(cue, 44, gold);
  },
  rewind(fx, cue) {
    fx.spread(shapes.dial(turquoise), cue, size(cue), 0.9, { spin: -5, fade: 0.6 });
    fx.implode(cue, size(cue), turquoise);
  },
  golden_curse(fx, cue) {
    radiance(gold)(fx, cue);
    fx.over(cue, size(cue), 10, (at) => fx.coins(at, 1));
    fx.shake(3);
  },
  banish(fx, cue) {
    abyss(fx, cue);
    fx.pillar(cue, violet, 2);
  },
  raise(fx, cue) {
    fx.pillar(cue, turquoise, 1.6);
    fx.confetti(cue, [bone], 4);
  },
  revive(fx, cue) {
    fx.pillar(cue, LIGHT, 7);
    fx.ring(cue, 220, gold);
    fx.shake(4);
  },
  staggered(fx, cue) {
    blow(frost, 2.2)(fx, { ...cue, ...chest(cue) });
    fx.shake(3);
  },
  level_up(fx, cue) {
    const at = cue.source ?? cue;
    fx.pillar(at, gold, 4);
    fx.confetti(above(at, 30), [gold, turquoise, LIGHT], 4, 1.2);
    fx.numbers.add(`${cue.amount}`, at.x, at.y - 52, gold, 2);
  },
  chest(fx, cue) {
    fx.show(shapes.thing("open_chest"), cue, 1.3, { from: 1.5, to: 1.1, fade: 0.7 });
    fx.pillar(cue, gold, 3);
    fx.coins(cue, 9, 1.3);
  },
  wave_cleared(fx, { field }) {
    fx.over(field, field.radius * 0.5, 7, (at) => fx.confetti(at, [gold, turquoise, DANGER, LIGHT], 1, 1.3));
  },
  fallen(fx, { field, amount }) {
    fx.quake(field, field.radius * 0.6);
    fx.ring(field, field.radius, DANGER);
    fx.over(field, field.radius * 0.6, 12, (at) => fx.after(between(0, 0.9), () => fx.explode(at, 55)));
    fx.after(1.2, () => fx.over(field, field.radius * 0.5, 12, (at) => fx.coins(at, 3, 1.3)));
    fx.after(1.2, () => fx.numbers.add(`+${amount}`, field.x, field.y, gold, 2.4));
    fx.shake(12);
  },
  gold_rain(fx, { field }) {
    fx.over(field, field.radius * 0.6, 40, (at) =>
      fx.show(shapes.thing("coin"), above(at, 120), 0.8, {
        gravity: 420,
        from: 1.7,
        fade: 0.8,
        delay: between(0, 0.6),
      }),
    );
  },
  time_stop(fx, { field }) {
    fx.spread(shapes.dial(frost), field, 170, 1.2, { fade: 0.6 });
    fx.rise(shapes.spark(frost), field, field.radius * 0.8, 24, { vy: 0, to: 1.6 });
  },
  heroic_call: (fx, cue) => shout(gold)(fx, { ...cue, amount: 200 }),
  healing_potion: (fx, cue) => fx.rise(shapes.thing("heart"), cue, 40, 8, { to: 1.5 }),
};

/** What a skill that picks its victims does to each. */
export const STRUCK: Record<string, (fx: Effects, from: Place, to: Place) => void> = {
  chain_storm(fx, _, to) {
    fx.bolt({ x: to.x + between(-30, 30), y: to.y - 150 }, to, STORM, 1.8);
    fx.flash(to, 20, STORM);
    fx.shake(2.5);
  },
  great_arrow(fx, from, to) {
    fx.fly(shapes.missile("great_arrow"), from, to, 0.12);
    fx.beam(from, to, gold, 1, 0.35);
    fx.after(0.12, () => fx.flash(to, 26, gold));
  },
  smite(fx, _, to) {
    fx.pillar(above(to, -14), gold, 4);
    fx.flash(to, 26, gold);
  },
  shadow_strike(fx, from, to) {
    fx.beam(from, to, SHADE, 1.4);
    fx.puff(to, 16, SHADE, 3);
    fx.show(shapes.claws(LIGHT), to, 0.35, { from: 1, to: 1.8 });
  },
  hunt(fx, from, to) {
    fx.beam(from, to, DANGER, 0.5, 0.5);
    fx.show(shapes.sight(DANGER), to, 0.6, { from: 4, to: 1, spin: 3 });
  },
};
