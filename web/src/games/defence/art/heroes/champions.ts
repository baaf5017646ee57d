import * as charm from "../kit/charms";
import * as c from "../kit/colours";
import * as garb from "../kit/garb";
import * as head from "../kit/heads";
import type { Wardrobe } from "../kit/look";
import { at, stack } from "../kit/shapes";
import * as arms from "../kit/weapons";

export const knight: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.cobalt,
    trim: c.gold,
    strike: "swing",
    girth: 1.15,
    armour: c.steel,
    shoulders: c.steel,
    boots: c.iron,
    cloak: c.cobalt,
    plume: c.scarlet,
    face: head.moustache(c.wood),
    hat: head.helm(c.steel),
    weapon: arms.sword(),
    offhand: arms.shield(c.scarlet, charm.dove()),
  },
  paths: [
    {
      tempered_steel: { gleam: c.frost },
      riposte: { shoulders: c.gold, gloves: c.gold, orbit: [charm.spark(c.gold)] },
      great_cleave: { weapon: arms.sword(c.frost, 1.3) },
      champion: { hat: stack(head.helm(c.gold), head.wreath(c.leaf)) },
    },
    {
      drill: { neck: garb.scarf(c.scarlet) },
      far_voice: { orbit: [charm.horn] },
      standard: { banner: garb.banner(c.cobalt, charm.dove()) },
      marshal: { halo: garb.nimbus(c.gold), cloak: c.scarlet },
    },
    {
      forced_march: { boots: c.gold, orbit: [charm.swirl(c.white)] },
      daunting_cry: { eyes: c.frost, face: head.beard(c.wood) },
      hold_the_line: { offhand: arms.shield(c.cobalt, charm.turret, 1.35) },
      unyielding: { armour: c.gold, wing: garb.feathered(c.steel) },
    },
  ],
};

export const red_chief: Wardrobe = {
  base: {
    garment: "breeches",
    coat: c.scarlet,
    trim: c.gold,
    strike: "swing",
    girth: 1.4,
    skin: c.tan,
    cloak: c.scarlet,
    shoulders: c.bone,
    hair: head.mane(c.scarlet),
    face: head.beard(c.scarlet, 16),
    hat: stack(head.horns(c.bone, 1.1), head.helm(c.iron, c.scarlet)),
    weapon: arms.doubleAxe(),
  },
  paths: [
    {
      keen_edge: { gleam: c.gold },
      red_mist: { eyes: c.gold, orbit: [charm.cloud(c.scarlet)] },
      reaping: { weapon: arms.doubleAxe(c.frost, 1.25) },
      headsman: { weapon: arms.doubleAxe(c.scarlet, 1.35), badge: charm.skull() },
    },
    {
      drumbeat: { offhand: at(charm.drum(c.wood), 0, 1) },
      louder: { offhand: at(charm.drum(c.cobalt), 0, 1, 1.4) },
      battle_rhythm: { banner: garb.banner(c.wine, charm.paw(c.gold)) },
      thunder_of_the_host: { halo: garb.circlet(charm.bolt()) },
    },
    {
      long_stride: { boots: c.bone, plume: c.gold },
      wide_whirl: { orbit: [charm.swirl(c.white)] },
      shoulder_charge: { shoulders: c.gold, armour: c.iron },
      avalanche: { cloak: c.white, hat: stack(head.horns(c.gold, 1.3), head.pelt(c.white)) },
    },
  ],
};

export const midas: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.violet,
    trim: c.gold,
    strike: "swing",
    girth: 1.25,
    armour: c.gold,
    shoulders: c.gold,
    gloves: c.gold,
    boots: c.gold,
    cloak: c.wine,
    hair: head.fringe(c.white),
    face: head.beard(c.white, 13),
    hat: head.crown(),
    weapon: arms.sword(c.gold, 1.4, c.scarlet),
  },
  paths: [
    {
      lasting_gilt: { orbit: [charm.coin] },
      golden_chain: { neck: garb.beads(c.saffron), badge: charm.gem(c.scarlet) },
      tribute: { pack: garb.slung(charm.chest) },
      treasury_interest: { halo: garb.circlet(charm.coin, 10) },
    },
    {
      heavy_gold: { gleam: c.gold },
      duel: { offhand: arms.shield(c.wine, charm.sun()) },
      kings_blow: {
        weapon: stack(arms.sword(c.gold, 1.6, c.scarlet), at(charm.gem(c.scarlet), 0, -11, 0.7)),
      },
      regicide: { hat: stack(head.turban(c.wine, c.gold), head.crown()), plume: c.white },
    },
    {
      leaden_feet: { boots: c.iron, orbit: [charm.drop(c.gold)] },
      brittle_gold: { orbit: [at(arms.hammer(c.gold), -1, 6, 0.55)] },
      statue_garden: { banner: garb.banner(c.moss, charm.bust(c.gold)) },
      masterpiece: { skin: c.gold, eyes: c.white, wing: garb.feathered(c.gold) },
    },
  ],
};

export const shadow_archer: Wardrobe = {
  base: {
    garment: "kaftan",
    coat: c.indigo,
    trim: c.frost,
    strike: "shoot",
    girth: 0.9,
    cloak: c.indigo,
    shoulders: c.steel,
    hair: head.braid(c.white),
    face: head.veil(c.soot),
    hat: head.hood(c.indigo, "M-15-18"),
    brow: charm.moon(c.frost),
    pack: garb.quiver(c.violet),
    weapon: arms.bow(c.steel, 1.1),
  },
  paths: [
    {
      steady_aim: { orbit: [charm.sights(c.frost)] },
      far_sight: { plume: c.frost },
      heart_shot: { badge: charm.heart(), gleam: c.scarlet },
      sentence: { armour: c.steel, shoulders: c.gold, brow: charm.skull() },
    },
    {
      light_string: { weapon: arms.bow(c.frost, 1.2) },
      barbed_heads: { pack: garb.quiver(c.scarlet), weapon: arms.bow(c.frost, 1.2, 1, c.scarlet) },
      double_nock: { weapon: arms.bow(c.frost, 1.2, 2, c.scarlet) },
      black_rain: {
        halo: garb.circlet(at(arms.arrow(c.violet), 0, 0, 1, -90), 12),
        weapon: arms.bow(c.violet, 1.3, 3),
      },
    },
    {
      soft_steps: { boots: c.violet, neck: garb.scarf(c.violet) },
      from_the_dark: { eyes: c.frost, offhand: at(arms.dagger(c.violet), 0, 0, 0.9, -115) },
      shadow_brand: { orbit: [charm.eye(c.violet)] },
      nightfall: { wing: garb.feathered(c.slate) },
    },
  ],
};
