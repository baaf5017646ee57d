import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

import { cub } from "./beasts";

export const ranger: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.leaf,
    trim: c.sand,
    strike: "shoot",
    girth: 0.9,
    hair: head.braid(c.copper),
    hat: head.cap(c.leaf),
    plume: c.scarlet,
    weapon: arms.bow(),
    pack: garb.quiver(c.parchment),
  },
  paths: [
    {
      keen_eye: { orbit: [charm.eye(c.saffron)] },
      long_shot: { weapon: arms.bow(c.bone, 1.2), cloak: c.moss },
      deadeye: {
        hat: head.hood(c.moss),
        face: at(charm.sights(c.scarlet), 5.5, 0.5, 0.8),
        shoulders: c.wood,
      },
      legendary_arrow: {
        weapon: arms.bow(c.gold, 1.35, 1, c.flame),
        gleam: c.gold,
        wing: garb.feathered(c.sand),
        plume: c.gold,
      },
    },
    {
      bodkin: { props: [stack(at(arms.arrow(), -2, -3, 0.75, 80), at(arms.arrow(), 2, -3, 0.75, 105))] },
      through_and_through: { weapon: arms.bow(c.steel, 1.1), shoulders: c.steel, neck: garb.scarf(c.sky) },
      volley: { weapon: arms.bow(c.steel, 1.15, 3), armour: c.steel, pack: garb.quiver(c.sky) },
      arrow_storm: {
        halo: garb.circlet(at(arms.arrow(c.frost), 0, 0, 1, -90), 12),
        cloak: c.sky,
        weapon: arms.bow(c.frost, 1.25, 3),
      },
    },
    {
      net_trap: { props: [charm.snare] },
      wolf_companion: { props: [cub], neck: garb.beads(c.bone) },
      the_pack: { hat: head.pelt(c.steel), cloak: c.iron, orbit: [charm.paw(c.bone)] },
      ancient_roots: {
        hat: stack(head.antlers(c.wood, 1.3), head.pelt(c.steel)),
        weapon: arms.bow(c.venom, 1.25),
        halo: garb.circlet(charm.sprig()),
      },
    },
  ],
};

const knives = (blade: string, size: number) => ({
  weapon: arms.dagger(blade, size),
  offhand: at(arms.dagger(blade), 0, 0, size * 0.85, -115),
});

export const rogue: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.slate,
    trim: c.scarlet,
    strike: "throw",
    girth: 0.85,
    face: head.veil(c.scarlet),
    hat: head.hood(c.slate),
    ...knives(c.steel, 1),
  },
  paths: [
    {
      sneak_attack: { neck: garb.scarf(c.scarlet), orbit: [charm.moon(c.steel)] },
      ambush: { cloak: c.indigo, ...knives(c.steel, 1.3) },
      death_mark: { orbit: [charm.skull(c.scarlet)], eyes: c.scarlet, shoulders: c.steel },
      lord_of_shadows: { halo: garb.portal(c.violet), wing: garb.webbed(c.indigo), ...knives(c.violet, 1.5) },
    },
    {
      light_fingers: { props: [charm.purse] },
      fan_of_knives: {
        weapon: stack(...[-25, 10, 45].map((turn) => at(arms.dagger(), 0, 0, 1, turn))),
        trim: c.gold,
        face: head.veil(c.gold),
      },
      plunder: { pack: garb.slung(charm.purse, 1.8), props: [charm.chest] },
      guild_master: {
        hat: head.turban(c.wine, c.gold),
        plume: c.gold,
        cloak: c.wine,
        brow: charm.gem(c.turquoise),
        halo: garb.circlet(charm.coin),
      },
    },
    {
      venom: { orbit: [charm.drop(c.venom)] },
      festering: { ...knives(c.venom, 1.15), face: head.veil(c.venom), trim: c.venom },
      coup_de_grace: { pack: garb.tank(c.venom), props: [charm.flask(c.venom)], hat: head.hood(c.moss) },
      plague_dagger: {
        ...knives(c.venom, 1.6),
        halo: garb.circlet(charm.skull(c.venom)),
        cloak: c.moss,
        eyes: c.venom,
      },
    },
  ],
};

export const bard: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.pink,
    trim: c.turquoise,
    strike: "strum",
    boots: c.saffron,
    hair: head.fringe(c.bark),
    face: head.moustache(c.bark),
    hat: head.fez(c.scarlet),
    instrument: arms.harp(),
  },
  paths: [
    {
      slow_air: { orbit: [charm.note(c.frost)] },
      siren_song: { instrument: arms.harp(c.turquoise, charm.drop(c.frost)), cloak: c.turquoise },
      sleep: { hat: head.cone(c.indigo), orbit: [charm.moon(c.gold)] },
      ancient_melody: {
        halo: garb.circlet(charm.note(c.frost)),
        instrument: arms.harp(c.frost, charm.spark(c.white)),
        face: head.beard(c.white),
        garment: "robe",
      },
    },
    {
      marching_song: { props: [charm.drum(c.cobalt)] },
      heros_ballad: { plume: c.white, cloak: c.scarlet },
      crescendo: {
        instrument: arms.harp(c.scarlet, charm.fire()),
        banner: garb.banner(c.cobalt, charm.note(c.gold)),
        shoulders: c.gold,
      },
      immortal_epic: { wing: garb.feathered(c.gold), hat: head.wreath(c.gold), halo: garb.nimbus(c.gold) },
    },
    {
      busking: { props: [charm.coins] },
      patron: { hat: head.turban(c.parchment, c.pink), brow: charm.gem(c.scarlet), neck: garb.beads(c.gold) },
      royal_stage: {
        instrument: arms.harp(c.gold, charm.gem(c.scarlet)),
        cloak: c.violet,
        props: [charm.chest],
      },
      golden_age: { hat: head.crown(), coat: c.gold, trim: c.pink, halo: garb.circlet(charm.coin, 10) },
    },
  ],
};

export const artificer: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.copper,
    trim: c.bark,
    strike: "throw",
    girth: 1.15,
    gloves: c.wood,
    hair: head.mane(c.white),
    face: head.moustache(c.white),
    hat: head.goggles(c.turquoise),
    pack: garb.tank(c.turquoise),
    weapon: arms.conjured(charm.flask(c.turquoise), 1.1),
  },
  paths: [
    {
      toxic_brew: { props: [charm.flask(c.venom)] },
      acid: {
        weapon: arms.conjured(charm.flask(c.venom), 1.35),
        pack: garb.tank(c.venom),
        hat: head.goggles(c.venom),
      },
      numbing_gas: {
        face: stack(head.veil(c.moss), at(charm.gear(c.steel), 6, 7, 0.7)),
        orbit: [charm.cloud(c.venom), charm.cloud(c.venom)],
      },
      ancient_plagues: {
        halo: garb.circlet(charm.skull(c.venom)),
        cloak: c.moss,
        weapon: arms.conjured(charm.flask(c.orchid), 1.7),
      },
    },
    {
      black_powder: { weapon: arms.conjured(charm.bomb(), 1.1), props: [charm.bomb()] },
      shrapnel: { armour: c.iron, shoulders: c.iron, orbit: [charm.gear(c.steel)] },
      cluster_bombs: {
        pack: stack(at(charm.bomb(), -17, -18), at(charm.bomb(c.scarlet), -16, -26)),
        hat: stack(head.helm(c.iron), head.goggles(c.flame)),
        offhand: charm.bomb(),
      },
      doomsday_bomb: {
        weapon: arms.conjured(stack(charm.bomb(c.scarlet), at(charm.skull(), 0, 1, 0.55)), 1.9),
        halo: garb.rays(c.flame),
      },
    },
    {
      gold_stamp: { orbit: [charm.coin] },
      transmutation: {
        pack: garb.tank(c.gold),
        weapon: arms.conjured(charm.flask(c.gold), 1.3),
        props: [charm.coins],
      },
      philosophers_stone: {
        offhand: at(charm.gem(c.scarlet), -1, -1, 1.4),
        hat: stack(head.turban(c.violet, c.gold), head.goggles(c.gold)),
        cloak: c.violet,
      },
      midas_touch: {
        armour: c.gold,
        shoulders: c.gold,
        gloves: c.gold,
        halo: garb.rays(c.gold),
        props: [charm.bust(c.gold)],
      },
    },
  ],
};
