import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

import { bear, wolf } from "./beasts";

export const cleric: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.parchment,
    trim: c.saffron,
    strike: "cast",
    hair: head.fringe(c.bark),
    hat: head.headdress(c.white),
    weapon: arms.staff(charm.sun(), 1, c.brass),
  },
  paths: [
    {
      wide_blessing: { orbit: [charm.spark(c.gold)] },
      fervour: { cloak: c.saffron, offhand: charm.book(c.scarlet) },
      holy_burst: {
        halo: garb.nimbus(c.gold),
        weapon: arms.staff(charm.sun(), 1.4, c.gold),
        shoulders: c.gold,
      },
      heavenly_choir: {
        wing: garb.feathered(c.white),
        hat: head.headdress(c.gold, c.white),
        orbit: [charm.note(c.gold)],
      },
    },
    {
      searing_light: { props: [charm.lantern(c.flame)] },
      turn_undead: {
        hat: head.headdress(c.scarlet),
        trim: c.scarlet,
        weapon: arms.staff(charm.fire(c.gold, c.white), 1.3, c.brass),
      },
      verdict: {
        armour: c.gold,
        cloak: c.wine,
        eyes: c.gold,
        offhand: arms.shield(c.scarlet, charm.eye(c.gold)),
      },
      doomsday_light: { halo: garb.rays(c.flame), weapon: arms.sword(c.gold, 1.35, c.scarlet) },
    },
    {
      mending: { orbit: [charm.heart(c.pink)] },
      hallowed_ground: {
        props: [charm.tuft(c.leaf), charm.tuft(c.pink)],
        trim: c.turquoise,
        hat: head.headdress(c.white, c.turquoise),
      },
      resurrection: {
        orbit: [charm.dove()],
        cloak: c.turquoise,
        weapon: arms.staff(charm.heart(c.pink), 1.4, c.white),
      },
      spring_of_life: { halo: garb.circlet(charm.drop(c.frost), 10), wing: garb.feathered(c.ghost) },
    },
  ],
};

export const druid: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.wood,
    trim: c.venom,
    strike: "cast",
    shoulders: c.leaf,
    hair: head.braid(c.moss),
    hat: stack(head.antlers(c.bone), head.wreath(c.venom)),
    weapon: arms.crook(charm.sprig(c.venom), 0.8),
  },
  paths: [
    {
      spores: { props: [charm.mushroom(c.scarlet)] },
      mire: { props: [charm.tuft(c.moss)], cloak: c.moss },
      grasping_roots: {
        hat: stack(head.antlers(c.wood, 1.35), head.wreath(c.leaf)),
        armour: c.earth,
        weapon: arms.crook(charm.mushroom(c.orchid), 1.1),
      },
      heart_of_the_swamp: {
        halo: garb.circlet(at(charm.sprig(), 0, 0, 1.3), 11),
        badge: charm.heart(c.venom),
        skin: c.leaf,
        eyes: c.gold,
      },
    },
    {
      gale: { orbit: [charm.swirl(c.frost)] },
      forked_lightning: { strike: "throw", weapon: arms.conjured(charm.bolt(), 1.6), trim: c.gold },
      chain_lightning: {
        cloak: c.cobalt,
        hair: head.braid(c.white),
        orbit: [stack(at(charm.bolt(), 0, 5, 0.8), charm.cloud(c.steel))],
      },
      eye_of_the_storm: {
        halo: stack(garb.circlet(at(charm.cloud(c.steel), 0, 0, 1.3))),
        hat: stack(head.antlers(c.gold, 1.3), head.wreath(c.frost)),
        eyes: c.frost,
        gleam: c.frost,
      },
    },
    {
      wild_senses: { eyes: c.gold, orbit: [charm.paw(c.sand)] },
      wolf_form: { beast: wolf, strike: "bite" },
      bear_form: { beast: bear(c.wood, false), strike: "swing" },
      ancient_bear: { beast: bear(c.earth, true) },
    },
  ],
};
