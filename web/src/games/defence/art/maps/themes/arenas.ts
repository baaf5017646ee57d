import { bastion, domed, house, ruinedArch } from "../props/buildings";
import {
  crack,
  drift,
  flagstones,
  flowers,
  lily,
  pebbles,
  ripple,
  sparkle,
  tuft,
  whitecap,
} from "../props/flecks";
import { broadleaf, cypresses, fir, reeds } from "../props/plants";
import { boulders, column, jars, wetRocks } from "../props/stones";
import type { Theme } from "./theme";

/** Islands of the Marmara, with the Judas trees in flower. */
export function princesIslands(): Theme {
  const grass = tuft("#4f8a58");
  return {
    backdrop: "#12304a",
    weather: "leaves",
    ground: ["#5f9e68", "#6daa6c", "#80b672"],
    sky: "#fff0c0",
    verge: grass,
    shallows: [wetRocks("#b0a8a0"), reeds("#3f7a58")],
    road: "#f8e8c4",
    water: {
      shore: "#ecd9a4",
      shallow: "#55c8cc",
      deep: "#2486b8",
      bank: 7,
      floats: [ripple("#e4fbff"), ripple("#e4fbff"), whitecap],
    },
    stone: "#d8c8b0",
    cover: "#5f9e68",
    beyond: "~",
    trees: [broadleaf("#e07ab8"), broadleaf("#c965b0"), cypresses("#2a6448")],
    buildings: [house("#fff6e6", "#c4512f"), house("#f6d0c0", "#5a6a9a")],
    rocks: [boulders("#c0b4a4")],
    skyline: [],
    flecks: [grass, grass, tuft("#a4cc84"), flowers("#f6a8d4"), flowers("#ffe36a"), pebbles("#c4c8a0")],
  };
}

/** A stadium of marble, in the dry hills of the Aegean. */
export function stadium(): Theme {
  const [pillar, stump] = [column("#f4ead6"), column("#e6d8c0", true)];
  const [cypress, olive] = [cypresses("#3f6a48"), broadleaf("#8a9a5a", "#4a3a58")];
  return {
    backdrop: "#3a2230",
    weather: "dust",
    ground: ["#b98a52", "#c39559", "#cda264"],
    sky: "#ffd890",
    verge: tuft("#8a8440"),
    road: "#f8f0e0",
    paved: true,
    water: {
      shore: "#efe4cc",
      shallow: "#7ad8d0",
      deep: "#3fb0bc",
      bank: 5,
      floats: [ripple("#f0fffa"), lily],
    },
    stone: "#e2d2b8",
    cover: "#8a9a5a",
    battlements: 0.3,
    beyond: "T",
    trees: [pillar, pillar, stump],
    buildings: [domed("#f4ead6", "#c4512f")],
    rocks: [ruinedArch("#eee0c8"), jars("#b85a38")],
    skyline: [cypress, cypress, olive, olive, pillar, ruinedArch("#eee0c8")],
    flecks: [
      flagstones("#dcc08c"),
      tuft("#8a8440"),
      crack("#9c7040"),
      flowers("#d9382f"),
      pebbles("#e2c898"),
    ],
  };
}

/** A fortress of the east, under snow. */
export function winterKeep(): Theme {
  const trees = [fir("#2a5a5c", "#eef4ff"), fir("#376e66", "#eef4ff")];
  const snow = drift("#e4eefa");
  return {
    backdrop: "#141f3a",
    weather: "snow",
    ground: ["#7f9cc0", "#8caacb", "#9db9d6"],
    sky: "#ffe0c8",
    verge: pebbles("#dce8f6"),
    road: "#f4e4cc",
    paved: true,
    water: {
      shore: "#eef4ff",
      shallow: "#a4e4f0",
      deep: "#5cb4dc",
      bank: 5,
      floats: [crack("#f2fbff"), sparkle("#ffffff")],
    },
    stone: "#b0645a",
    cover: "#eef4ff",
    battlements: 1,
    beyond: "T",
    trees,
    buildings: [bastion("#c4786a", "#ffd257")],
    rocks: [boulders("#7a7c9c", "#eef4ff")],
    skyline: trees,
    flecks: [snow, snow, snow, sparkle("#ffffff"), tuft("#62789c"), pebbles("#b8cce4")],
  };
}
