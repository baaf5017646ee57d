import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

export const chronomancer: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.turquoise,
    trim: c.gold,
    strike: "cast",
    cloak: c.indigo,
    shoulders: c.brass,
    face: head.beard(c.steel, 17),
    hat: head.turban(c.parchment, c.turquoise),
    brow: charm.clock,
    weapon: arms.staff(charm.hourglass, 1.2, c.brass),
  },
  paths: [
    {
      heavy_seconds: { orbit: [charm.hourglass] },
      wide_pocket: { neck: garb.scarf(c.gold) },
      stasis_field: { halo: garb.nimbus(c.frost) },
      echo: { halo: stack(garb.nimbus(c.frost), garb.circlet(charm.clock)) },
    },
    {
      bright_ray: { gleam: c.frost },
      split_second: { offhand: at(charm.orb(c.frost), -2, -2) },
      chronometer: { weapon: arms.staff(charm.clock, 1.6, c.gold) },
      entropy: { eyes: c.orchid, cloak: c.orchid, orbit: [charm.swirl(c.orchid)] },
    },
    {
      wound_spring: { pack: garb.slung(charm.gear()) },
      borrowed_time: { plume: c.gold },
      deep_pocket: { orbit: [charm.book(c.turquoise)] },
      golden_hour: { wing: garb.feathered(c.gold), hat: head.turban(c.gold, c.turquoise) },
    },
  ],
};

export const plague_doctor: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.slate,
    trim: c.venom,
    strike: "throw",
    skin: c.steel,
    gloves: c.wood,
    cloak: c.moss,
    hair: head.hood(c.soot, "M-10-8"),
    face: head.beak,
    hat: head.brimmed(c.slate, c.venom),
    weapon: arms.conjured(charm.flask(c.venom)),
  },
  paths: [
    {
      strong_dose: { orbit: [charm.drop(c.venom)] },
      slow_death: { brow: charm.skull(), plume: c.venom },
      epidemic: { halo: garb.circlet(charm.cloud(c.venom)) },
      black_death: { wing: garb.feathered(c.slate) },
    },
    {
      acid_flask: { gleam: c.saffron },
      big_bottles: { weapon: arms.conjured(charm.flask(c.saffron), 1.45) },
      raw_nerves: { pack: garb.tank(c.saffron) },
      aqua_regia: { armour: c.gold, shoulders: c.gold, weapon: arms.conjured(charm.flask(c.scarlet), 1.65) },
    },
    {
      bitter_herbs: { orbit: [charm.sprig()] },
      cordon: { neck: garb.scarf(c.saffron) },
      thick_fumes: { offhand: at(charm.lantern(c.venom), -1, 4, 1.2) },
      lockdown: { banner: garb.banner(c.saffron, charm.skull()) },
    },
  ],
};

export const storm_seer: Wardrobe = {
  base: {
    garment: "robe",
    coat: c.sky,
    trim: c.white,
    strike: "cast",
    girth: 0.9,
    skin: c.tan,
    eyes: c.white,
    cloak: c.cobalt,
    hair: head.blaze(c.white, c.frost),
    brow: charm.gem(c.gold),
    neck: garb.beads(c.gold),
    weapon: arms.staff(charm.bolt(), 1.2, c.steel),
  },
  paths: [
    {
      loud_sky: { orbit: [charm.cloud(c.steel)] },
      rolling_thunder: { offhand: at(charm.drum(c.cobalt), 0, 1, 1.15) },
      fork: {
        weapon: arms.staff(
          stack(at(charm.bolt(), -3, 0, 1, -30), at(charm.bolt(), 3, 0, 1, 15)),
          1.3,
          c.gold,
        ),
      },
      wrath_of_the_sky: { hat: head.crown(c.gold, c.sky) },
    },
    {
      tingle: { gleam: c.gold },
      charged_air: { orbit: [charm.orb(c.sky)] },
      grounding: { armour: c.copper, shoulders: c.copper },
      ion_storm: { halo: stack(garb.nimbus(c.sky), garb.circlet(charm.bolt())) },
    },
    {
      tailwind: { neck: garb.scarf(c.gold) },
      gathering_storm: { orbit: [charm.swirl(c.white)] },
      momentum: { banner: garb.banner(c.turquoise, charm.swirl(c.white)) },
      hurricane: { wing: garb.feathered(c.frost) },
    },
  ],
};
