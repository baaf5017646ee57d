import { bastion, domed, house, kumbet, ruinedArch, ruinedTower } from "../props/buildings";
import {
  bones,
  crack,
  flagstones,
  flowers,
  lily,
  pebbles,
  puddle,
  ripple,
  tuft,
  whitecap,
} from "../props/flecks";
import { broadleaf, cypresses, deadTree, fir, reeds } from "../props/plants";
import { boulders, headstones, jars, sarcophagus, wetRocks } from "../props/stones";
import type { Theme } from "./theme";

export function citadel(): Theme {
  const olive = broadleaf("#5f8c45");
  const trees = [olive, olive, broadleaf("#e0962f"), broadleaf("#c8602f"), cypresses("#35684a")];
  const grass = tuft("#73853a");
  return {
    backdrop: "#33243a",
    weather: "fireflies",
    ground: ["#8f9743", "#9fa148", "#b1aa4e"],
    sky: "#ffc35a",
    verge: grass,
    shallows: [reeds("#4f7a40")],
    turret: ruinedTower("#dcb488"),
    road: "#f5dca6",
    water: {
      shore: "#d2bf7c",
      shallow: "#62bdb0",
      deep: "#3a94a0",
      bank: 5,
      floats: [ripple("#ffe9b0"), lily],
    },
    stone: "#d3a97e",
    cover: "#5f8c45",
    battlements: 0.65,
    beyond: "T",
    trees,
    buildings: [house("#f7e6c4", "#c4512f"), house("#f0c98a", "#b0452f")],
    rocks: [ruinedArch("#e6c498")],
    skyline: [...trees, ...trees, ruinedArch("#dcb488")],
    flecks: [
      grass,
      grass,
      grass,
      tuft("#c4c266"),
      flowers("#d9532f"),
      flowers("#fbeeb8"),
      flagstones("#c4b87a"),
    ],
  };
}

export function caravanserai(): Theme {
  const trees = [broadleaf("#3f8a4f", "#e8503a"), broadleaf("#6aa845"), cypresses("#2a6448")];
  const slabs = flagstones("#8fae84");
  return {
    backdrop: "#132b2a",
    weather: "leaves",
    ground: ["#528655", "#5c925a", "#6a9e60"],
    sky: "#f4f0a0",
    verge: tuft("#4a8a48"),
    shallows: [lily, reeds("#3f7a48")],
    road: "#e6dfb8",
    paved: true,
    water: {
      shore: "#cfcba2",
      shallow: "#5ccbc0",
      deep: "#2fa2ac",
      bank: 5,
      floats: [lily, ripple("#d8fff0")],
    },
    stone: "#bdb58e",
    cover: "#4a9048",
    battlements: 0.9,
    beyond: "T",
    trees,
    buildings: [domed("#cdbf94", "#35aaa4"), domed("#cdbf94", "#7fa06a")],
    rocks: [jars("#cf7a48")],
    skyline: trees,
    flecks: [slabs, slabs, tuft("#407446"), tuft("#8cba6c"), flowers("#f6f0d0"), flowers("#e8b04a")],
  };
}

export function cemetery(): Theme {
  const cypress = cypresses("#245a5e");
  const stones = headstones("#a9b2d6");
  const grass = tuft("#384a74");
  return {
    backdrop: "#11132e",
    weather: "mist",
    ground: ["#445884", "#4b628d", "#546d96"],
    sky: "#b8d4ff",
    verge: grass,
    road: "#c9cfe8",
    paved: true,
    water: { shore: "#6a7ca6", shallow: "#3a6a9a", deep: "#24447a", bank: 6, floats: [ripple("#cfe0ff")] },
    stone: "#8f97c0",
    cover: "#3a6a70",

    beyond: "T",
    trees: [cypress, cypress, cypress, deadTree("#2a2444")],
    buildings: [kumbet("#b9bddc", "#3f9aa6"), kumbet("#b0aed0", "#7a76b0")],
    rocks: [stones, sarcophagus("#b4bada")],
    skyline: [cypress, cypress, cypress, stones, deadTree("#2a2444")],
    flecks: [grass, grass, tuft("#7189b0"), flowers("#c3c8f4"), pebbles("#7683ad"), bones],
  };
}

export function gorges(): Theme {
  const pine = fir("#35785a");
  const trees = [pine, pine, fir("#4f8f52"), cypresses("#d2b043")];
  return {
    backdrop: "#172c36",
    weather: "leaves",
    ground: ["#6c9a62", "#79a568", "#8ab06e"],
    verge: tuft("#5f9256"),
    shallows: [wetRocks("#9a8f8c")],
    road: "#f0deb4",
    water: {
      shore: "#a89a7e",
      shallow: "#4fb4c4",
      deep: "#2a82ab",
      bank: 20,
      floats: [ripple("#dff8ff"), whitecap],
    },
    stone: "#b09a84",
    cover: "#cbb99c",
    beyond: "T",
    trees,
    buildings: [house("#ead9b8", "#8a5a44")],
    rocks: [boulders("#a89c94")],
    skyline: [...trees, pine, boulders("#a89c94")],
    flecks: [
      tuft("#578650"),
      tuft("#578650"),
      tuft("#a6c47e"),
      flowers("#fff4d0"),
      flowers("#9a7fe0"),
      pebbles("#b4b29a"),
    ],
  };
}

export function seaWalls(): Theme {
  const slabs = flagstones("#869aa0");
  return {
    backdrop: "#111f30",
    weather: "rain",
    ground: ["#5c747a", "#657e82", "#6f898a"],
    verge: pebbles("#93a0a2"),
    shallows: [wetRocks("#4c5a6a")],
    road: "#d8d9cc",
    paved: true,
    water: {
      shore: "#46565f",
      shallow: "#4f97a4",
      deep: "#245670",
      bank: 7,
      floats: [whitecap, whitecap, ripple("#8fc6d0")],
    },
    stone: "#9aa2b0",
    cover: "#4f7a68",
    battlements: 1,
    beyond: "~",
    trees: [broadleaf("#3a6e5c")],
    buildings: [bastion("#aab0bc", "#e8b04a")],
    rocks: [boulders("#8a94a4"), jars("#b8744c")],
    skyline: [],
    flecks: [slabs, slabs, puddle("#8fb8cc"), tuft("#4a6660"), crack("#4c6068")],
  };
}
