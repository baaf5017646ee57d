import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

export const fighter: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.scarlet,
    trim: c.gold,
    strike: "swing",
    girth: 1.1,
    face: head.moustache(c.bark),
    hat: head.bork(c.parchment),
    weapon: arms.sabre(),
    offhand: arms.buckler(c.cobalt),
  },
  paths: [
    {
      whetstone: { gleam: c.white },
      fifth_blow: { weapon: arms.sabre(c.steel, 1.25), neck: garb.scarf(c.gold), shoulders: c.steel },
      whirlwind: { offhand: at(arms.sabre(), 0, 0, 1, -40), armour: c.steel, orbit: [charm.swirl(c.frost)] },
      legendary_tempest: {
        weapon: arms.sabre(c.frost, 1.4),
        halo: garb.circlet(at(arms.dagger(c.frost), 0, 4), 10),
        cloak: c.sky,
      },
    },
    {
      armour_breaker: { plume: c.turquoise },
      mixed_company: { cloak: c.cobalt, shoulders: c.gold, props: [charm.drum(c.scarlet)] },
      call_the_target: {
        hat: head.turban(c.parchment, c.scarlet),
        brow: charm.gem(c.turquoise),
        armour: c.gold,
        offhand: at(charm.horn, -1, 0, 1.2),
      },
      war_banner: {
        banner: garb.banner(c.scarlet, charm.sun()),
        weapon: arms.sabre(c.gold, 1.3),
        face: head.beard(c.bone),
      },
    },
    {
      shield_bash: { props: [charm.turret] },
      ground_slam: { weapon: arms.hammer(c.iron), hat: head.helm(c.steel) },
      bulwark: {
        offhand: arms.shield(c.cobalt, charm.turret, 1.25, c.steel),
        armour: c.iron,
        shoulders: c.iron,
        girth: 1.25,
      },
      unbroken_keep: {
        hat: stack(head.helm(c.steel), at(charm.turret, 0, -15, 1.2)),
        weapon: arms.hammer(c.gold, 1.15),
        offhand: arms.shield(c.scarlet, charm.turret, 1.5),
        cloak: c.cobalt,
      },
    },
  ],
};

export const barbarian: Wardrobe = {
  base: {
    garment: "breeches",
    coat: c.earth,
    trim: c.bone,
    strike: "swing",
    girth: 1.35,
    hair: head.mane(c.flame),
    face: head.beard(c.flame),
    weapon: arms.axe(c.steel, 1.15),
  },
  paths: [
    {
      bloodlust: { eyes: c.scarlet, orbit: [charm.drop(c.scarlet)] },
      wide_swing: { weapon: arms.doubleAxe(c.steel, 1.1), coat: c.wine },
      tenfold_fury: { hat: head.pelt(c.earth), cloak: c.earth, gleam: c.scarlet },
      endless_rage: {
        halo: garb.circlet(charm.fire(c.scarlet), 10),
        weapon: arms.doubleAxe(c.scarlet, 1.3),
        offhand: at(arms.axe(c.scarlet), 0, 0, 0.9, -50),
      },
    },
    {
      throwing_axes: {
        strike: "throw",
        weapon: arms.axe(c.steel, 0.8),
        pack: stack(at(arms.axe(), -8, -14, 0.9, -55), at(arms.axe(), -7, -18, 0.9, -30)),
      },
      ricochet: { orbit: [at(arms.axe(c.frost), -3, 5, 0.6, 20)], coat: c.cobalt, gloves: c.steel },
      stunning_hammer: { weapon: arms.hammer(), hat: head.helm(c.steel, c.cobalt), cloak: c.cobalt },
      storm_hammer: {
        weapon: arms.hammer(c.frost, 1.25),
        gleam: c.frost,
        halo: garb.circlet(charm.bolt()),
        shoulders: c.gold,
      },
    },
    {
      heavy_head: { shoulders: c.iron, props: [charm.rock] },
      bone_breaker: { neck: garb.beads(c.bone), hat: head.horns(c.bone), weapon: arms.axe(c.bone, 1.3) },
      giant_bane: { props: [at(charm.skull(), 0, -1, 1.4)], armour: c.iron, cloak: c.slate },
      god_slayer: {
        weapon: arms.axe(c.gold, 1.45),
        hat: stack(head.horns(c.gold, 1.3), head.crown(c.iron)),
        armour: c.gold,
      },
    },
  ],
};

export const paladin: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.sky,
    trim: c.gold,
    strike: "swing",
    girth: 1.2,
    armour: c.steel,
    shoulders: c.steel,
    boots: c.steel,
    hat: head.helm(c.steel),
    weapon: arms.mace(),
    offhand: arms.shield(c.sky, charm.sun()),
  },
  paths: [
    {
      holy_smite: { gleam: c.gold },
      last_light: { weapon: arms.mace(c.gold, 1.15), cloak: c.parchment },
      judgement: { weapon: arms.hammer(c.gold, 1.15), halo: garb.nimbus(c.gold), shoulders: c.gold },
      heavenly_executioner: {
        wing: garb.feathered(c.white),
        armour: c.gold,
        hat: head.helm(c.gold, c.white),
        weapon: arms.sword(c.white, 1.35),
      },
    },
    {
      steadfast: { plume: c.cobalt },
      protection: { offhand: arms.shield(c.cobalt, charm.heart(c.white), 1.25), cloak: c.cobalt },
      holy_ward: { halo: garb.nimbus(c.frost), props: [charm.lantern(c.frost), charm.lantern(c.frost)] },
      aegis: {
        halo: garb.circlet(arms.shield(c.cobalt, {}, 0.8)),
        offhand: arms.shield(c.white, charm.sun(), 1.55),
        hat: head.helm(c.gold, c.cobalt),
      },
    },
    {
      grudge: { neck: garb.scarf(c.scarlet), orbit: [charm.fire(c.scarlet)] },
      retribution: { coat: c.wine, eyes: c.flame, offhand: arms.shield(c.wine, charm.fire()), cloak: c.wine },
      last_stand: {
        armour: c.slate,
        shoulders: c.slate,
        hat: head.helm(c.slate, c.scarlet),
        banner: garb.banner(c.wine, charm.fire()),
      },
      doomsday_oath: { wing: garb.feathered(c.scarlet), weapon: arms.mace(c.flame, 1.4) },
    },
  ],
};

const fists = (colour: string, size: number) => ({
  weapon: at(charm.fist(colour), 2, 0, size),
  offhand: at(charm.fist(colour), 0, 0, size * 0.9),
  gloves: colour,
});

export const monk: Wardrobe = {
  base: {
    garment: "breeches",
    coat: c.saffron,
    trim: c.scarlet,
    strike: "thrust",
    skin: c.tan,
    boots: c.parchment,
    hat: head.topknot(c.scarlet),
    ...fists(c.parchment, 0.85),
  },
  paths: [
    {
      quick_hands: { neck: garb.scarf(c.scarlet), orbit: [charm.fist(c.parchment)] },
      iron_fists: fists(c.steel, 1.15),
      quivering_palm: { ...fists(c.gold, 1.3), shoulders: c.gold, eyes: c.white },
      thousand_fists: {
        halo: garb.circlet(at(charm.fist(c.gold), 0, -2, 1.3, -90), 9),
        coat: c.scarlet,
        trim: c.gold,
      },
    },
    {
      numbing_touch: { orbit: [charm.swirl(c.turquoise)] },
      sweeping_kick: {
        boots: c.turquoise,
        trim: c.turquoise,
        hat: head.topknot(c.turquoise),
        neck: garb.beads(c.wood),
      },
      stunning_strike: { face: head.beard(c.white, 16), garment: "robe", orbit: [charm.spark(c.gold)] },
      still_water: {
        halo: garb.circlet(charm.drop(c.frost), 10),
        cloak: c.turquoise,
        props: [charm.tuft(c.pink), charm.tuft(c.pink)],
      },
    },
    {
      radiant_bolts: { strike: "cast", weapon: arms.conjured(charm.sun()), orbit: [charm.spark(c.saffron)] },
      searing_arc: { brow: charm.sun(), cloak: c.flame },
      sun_shield: { offhand: at(charm.sun(), 0, 0, 1.4), halo: garb.nimbus(c.gold) },
      noon: { halo: garb.rays(c.gold), eyes: c.white, weapon: arms.conjured(charm.sun(c.flame), 1.5) },
    },
  ],
};
