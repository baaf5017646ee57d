import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

export const wizard: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.cobalt,
    trim: c.gold,
    strike: "cast",
    face: head.beard(c.white, 18),
    hat: head.cone(c.cobalt),
    weapon: arms.staff(charm.orb(c.flame, c.gold)),
  },
  paths: [
    {
      kindling: { orbit: [charm.fire()] },
      thermal_shock: { weapon: arms.staff(charm.fire(), 1.3), cloak: c.scarlet, trim: c.flame },
      meteor: {
        hat: head.cone(c.scarlet, c.gold),
        shoulders: c.flame,
        offhand: stack(at(charm.fire(), -1, -3, 1.4), at(charm.rock, -1, 0, 0.7)),
      },
      hellfire: {
        coat: c.wine,
        face: head.beard(c.flame, 19),
        eyes: c.gold,
        halo: garb.circlet(charm.fire(), 10),
        weapon: arms.staff(charm.fire(c.scarlet), 1.7, c.gold),
      },
    },
    {
      frost_touch: { orbit: [charm.flake()] },
      hailstone: { strike: "throw", weapon: arms.staff(charm.gem(c.frost), 1.4, c.steel), trim: c.frost },
      frost_nova: {
        hat: head.cone(c.frost, c.white),
        cloak: c.white,
        props: [charm.tuft(c.frost), charm.tuft(c.frost)],
      },
      absolute_zero: {
        hat: head.crown(c.frost, c.cobalt),
        skin: c.frost,
        eyes: c.white,
        halo: garb.circlet(charm.gem(c.frost), 10),
        weapon: arms.staff(charm.flake(c.white), 1.5, c.frost),
      },
    },
    {
      quick_study: { props: [charm.book(c.violet)] },
      magic_missiles: {
        strike: "swing",
        weapon: at(arms.staff(charm.spark(c.orchid), 1.5, c.gold), 1, -2, 0.7, 25),
        trim: c.orchid,
      },
      arcane_barrage: {
        hat: head.cone(c.violet, c.gold),
        cloak: c.violet,
        orbit: [charm.orb(c.orchid), charm.orb(c.orchid)],
      },
      star_salvo: {
        halo: stack(garb.portal(c.violet), garb.circlet(charm.spark(c.gold))),
        coat: c.indigo,
        shoulders: c.gold,
      },
    },
  ],
};

export const sorcerer: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.turquoise,
    trim: c.gold,
    strike: "cast",
    girth: 0.85,
    skin: c.tan,
    hair: head.blaze(c.orchid, c.pink),
    weapon: arms.conjured(charm.spark(c.gold), 1.1),
  },
  paths: [
    {
      ember_scales: { shoulders: c.scarlet, props: [charm.fire()] },
      dragon_burst: {
        hat: head.horns(c.gold, 0.9),
        weapon: arms.conjured(charm.fire(), 1.3),
        hair: head.blaze(c.scarlet, c.saffron),
      },
      wings_of_flame: { wing: garb.webbed(c.flame) },
      dragon_heart: {
        armour: c.scarlet,
        badge: charm.heart(c.gold),
        eyes: c.gold,
        hat: head.horns(c.gold, 1.3),
        wing: garb.webbed(c.scarlet),
      },
    },
    {
      quickened_spell: { neck: garb.scarf(c.gold), orbit: [charm.hourglass] },
      twinned_spell: {
        offhand: at(charm.spark(c.frost), -3, -4, 1.1),
        weapon: arms.conjured(charm.spark(c.frost), 1.3),
      },
      piercing_spell: {
        brow: charm.eye(c.cobalt),
        cloak: c.cobalt,
        weapon: arms.conjured(charm.gem(c.frost), 1.6),
      },
      spell_weaver: {
        halo: stack(garb.nimbus(c.frost), garb.circlet(charm.spark(c.frost), 6)),
        hair: head.blaze(c.white, c.frost),
        eyes: c.frost,
      },
    },
    {
      unstable: { orbit: [charm.swirl(c.venom)] },
      surge: { weapon: arms.conjured(charm.bolt(c.venom), 1.4), hair: head.blaze(c.orchid, c.venom) },
      tides_of_chaos: { cloak: c.orchid, orbit: [charm.fire(), charm.flake()] },
      maelstrom: {
        halo: stack(garb.portal(c.orchid), garb.circlet(charm.swirl(c.turquoise))),
        eyes: c.venom,
        weapon: arms.conjured(charm.swirl(c.venom), 1.6),
      },
    },
  ],
};

export const warlock: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.violet,
    trim: c.soot,
    strike: "cast",
    skin: "#d9c4ee",
    eyes: c.gold,
    hair: head.fringe(c.soot),
    hat: head.horns(c.wine),
    pack: garb.collar(c.violet),
    weapon: arms.conjured(charm.orb(c.orchid, c.ink), 1.15),
  },
  paths: [
    {
      evil_eye: { orbit: [charm.eye(c.cobalt)] },
      decay: { weapon: arms.staff(charm.skull(c.venom), 1.1, c.slate), trim: c.venom },
      soul_leech: { cloak: c.wine, orbit: [charm.fire(c.ghost, c.white)], offhand: charm.book(c.wine) },
      ancient_curse: {
        halo: garb.circlet(charm.eye(c.scarlet)),
        hat: stack(head.horns(c.bone, 1.25), head.crown(c.slate, c.venom)),
      },
    },
    {
      dark_bargain: { props: [charm.book(c.scarlet)] },
      familiar: { orbit: [charm.imp(c.scarlet)], neck: garb.beads(c.steel) },
      brood: {
        orbit: [charm.imp(c.flame)],
        hat: head.horns(c.scarlet, 1.3),
        cloak: c.scarlet,
        props: [charm.imp(c.scarlet)],
      },
      hell_gate: {
        halo: garb.portal(c.flame),
        wing: garb.webbed(c.scarlet),
        weapon: arms.conjured(charm.fire(), 1.5),
      },
    },
    {
      wild_void: { orbit: [charm.swirl(c.turquoise)] },
      undertow: { props: [charm.tuft(c.turquoise), charm.tuft(c.turquoise)], trim: c.turquoise },
      singularity: {
        weapon: arms.conjured(at(garb.portal(c.turquoise), 0, 0, 0.3), 1.4),
        cloak: c.indigo,
        shoulders: c.turquoise,
      },
      event_horizon: {
        halo: stack(garb.rays(c.turquoise), garb.portal(c.white)),
        skin: c.indigo,
        eyes: c.white,
        hat: head.horns(c.turquoise, 1.2),
      },
    },
  ],
};

export const necromancer: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.moss,
    trim: c.ghost,
    strike: "cast",
    girth: 0.9,
    skin: c.bone,
    face: head.skullFace,
    hat: head.hood("#388573", "M-7-23"),
    weapon: arms.scythe(),
  },
  paths: [
    {
      restless_dead: { props: [charm.tombstone] },
      bone_armour: { armour: c.bone, shoulders: c.bone },
      legion: { banner: garb.banner(c.wine, charm.skull()), props: [charm.skull()] },
      bone_golem: {
        girth: 1.3,
        hat: stack(head.horns(c.bone, 1.3), head.hood(c.slate), head.crown(c.bone, c.ghost)),
        weapon: arms.staff(charm.skull(c.bone, c.scarlet), 1.7, c.bone),
      },
    },
    {
      withering: { orbit: [charm.sprig(c.copper)] },
      shroud: { cloak: c.steel, hat: head.hood(c.steel, "M-7-23") },
      soul_harvest: { weapon: arms.scythe(c.ghost, 1.3), orbit: [charm.fire(c.ghost, c.white)] },
      pale_rider: {
        wing: garb.feathered(c.slate),
        coat: c.steel,
        halo: garb.circlet(charm.fire(c.ghost, c.white)),
      },
    },
    {
      grave_lantern: { offhand: at(charm.lantern(c.ghost), -1, 4, 1.1) },
      deathly_gaze: { brow: charm.eye(c.scarlet), cloak: c.indigo },
      soul_eye: { weapon: arms.staff(charm.eye(c.ghost), 1.5, c.bone), shoulders: c.violet },
      all_seeing: {
        halo: stack(garb.portal(c.ghost), garb.circlet(charm.eye(c.ghost))),
        hat: head.hood(c.indigo, "M-7-23"),
      },
    },
  ],
};
