import { hornedShrine, medusa } from "../props/buildings";
import {
  bones,
  crack,
  crust,
  drift,
  flagstones,
  flowers,
  pebbles,
  puddle,
  ripple,
  sparkle,
  tuft,
} from "../props/flecks";
import { broadleaf, mushrooms, reeds } from "../props/plants";
import {
  basalt,
  boulders,
  column,
  crystals,
  eagleHead,
  enthroned,
  fairyChimney,
  jars,
  kingHead,
  spikes,
  vent,
  wetRocks,
} from "../props/stones";
import type { Theme } from "./theme";

export function chimaera(): Theme {
  const columns = basalt("#64506e");
  return {
    backdrop: "#1a0c16",
    weather: "embers",
    ground: ["#664c54", "#70545a", "#7b5d5e"],
    verge: pebbles("#4a3844"),
    road: "#dcb79c",
    paved: true,
    water: {
      shore: "#33202c",
      shallow: "#ffb638",
      deep: "#f2571f",
      bank: 6,
      floats: [crust, crust, crack("#ffd75e"), ripple("#ffe680")],
      glow: "#ff6a2a",
    },
    stone: "#33263e",
    cover: "#453450",
    beyond: "#",
    trees: [vent],
    buildings: [hornedShrine("#947488")],
    rocks: [columns],
    skyline: [columns, columns, columns, columns, spikes("#5a4058"), vent],
    flecks: [
      crack("#43313f"),
      crack("#43313f"),
      crack("#c8582f"),
      pebbles("#7d6468"),
      flowers("#d9683a"),
      bones,
    ],
  };
}

export function fairyChimneys(): Theme {
  const chimneys = [fairyChimney("#fbd9bc"), fairyChimney("#f2b9a4")];
  return {
    backdrop: "#4a2844",
    weather: "dust",
    ground: ["#c4857a", "#cd9080", "#d69d87"],
    sky: "#ffe0a8",
    verge: tuft("#96905a"),
    shallows: [reeds("#6f8448")],
    road: "#fdecd0",
    water: { shore: "#9aa462", shallow: "#8fcfcb", deep: "#5fa6ba", bank: 5, floats: [ripple("#ffe2e2")] },
    stone: "#a05c68",
    cover: "#ba7472",
    beyond: "#",
    trees: [...chimneys, broadleaf("#8a9a52", "#ffb04a")],
    buildings: [fairyChimney("#fde4c8", true)],
    rocks: chimneys,
    skyline: [...chimneys, ...chimneys, broadleaf("#f2a6b8")],
    flecks: [
      drift("#e8b69c"),
      drift("#b5746f"),
      tuft("#96905a"),
      tuft("#96905a"),
      pebbles("#e6b9a0"),
      flowers("#fff0dc"),
    ],
  };
}

export function crystalCave(): Theme {
  const gems = [crystals("#5fdcf0"), crystals("#d07ff5")];
  const stalagmites = spikes("#6a5ca4");
  return {
    backdrop: "#130e2b",
    weather: "drips",
    ground: ["#5a5290", "#625b99", "#6c66a2"],
    verge: pebbles("#8580b8"),
    shallows: [wetRocks("#5a4e94")],
    road: "#d8cdee",
    water: {
      shore: "#8782b8",
      shallow: "#4fdcd8",
      deep: "#2a9cc4",
      bank: 8,
      floats: [ripple("#d8ffff"), sparkle("#ffffff")],
      glow: "#4fdcd8",
    },
    stone: "#352b68",
    cover: "#413a80",
    beyond: "#",
    trees: gems,
    buildings: [mushrooms("#5fe0b8")],
    rocks: [stalagmites],
    skyline: [
      stalagmites,
      stalagmites,
      stalagmites,
      stalagmites,
      boulders("#5a4e94"),
      ...gems,
      mushrooms("#5fe0b8"),
    ],
    flecks: [sparkle("#9feaf5"), sparkle("#e0b0f8"), pebbles("#8580b8"), crack("#4a427e"), puddle("#6fa6d0")],
  };
}

export function cistern(): Theme {
  const slabs = flagstones("#86938a");
  const pillar = column("#d6c8a8");
  return {
    backdrop: "#0d171c",
    weather: "drips",
    ground: ["#5c706c", "#657872", "#6f8179"],
    verge: pebbles("#8d9688"),
    shallows: [column("#a9b49c", true)],
    road: "#e2d3ae",
    paved: true,
    water: {
      shore: "#8d9684",
      shallow: "#2f9088",
      deep: "#1c626c",
      bank: 9,
      floats: [ripple("#9fe0d0"), ripple("#ffc65c")],
    },
    stone: "#96705a",
    cover: "#4f7a5c",
    battlements: 0,
    beyond: "~",
    trees: [pillar],
    buildings: [medusa("#9ab89c")],
    rocks: [jars("#c47c4c"), column("#d6c8a8", true)],
    skyline: [pillar],
    flecks: [slabs, slabs, slabs, puddle("#5fa8a4"), crack("#4a5c5a"), pebbles("#8d9688")],
  };
}

export function summit(): Theme {
  const heads = [kingHead("#dcc09a"), kingHead("#dcc09a"), eagleHead("#dcc09a")];
  const scree = boulders("#8a7c94", "#eef0fa");
  return {
    backdrop: "#1f1c3c",
    weather: "snow",
    ground: ["#83799a", "#8e84a2", "#9c93ae"],
    sky: "#ffcf9a",
    verge: pebbles("#b3a8b8"),
    road: "#f6e6c8",
    water: {
      shore: "#dfe2f2",
      shallow: "#a9dcef",
      deep: "#78b4dc",
      bank: 5,
      floats: [crack("#f2fbff"), sparkle("#ffffff")],
    },
    stone: "#584c74",
    cover: "#c3c6e4",
    beyond: "#",
    trees: heads,
    buildings: [enthroned("#d6b890")],
    rocks: [scree],
    skyline: [scree, scree, scree, column("#cdb490", true)],
    flecks: [
      drift("#dfe2f2"),
      drift("#dfe2f2"),
      pebbles("#b3a8b8"),
      pebbles("#b3a8b8"),
      tuft("#b8a684"),
      crack("#6f6588"),
    ],
  };
}
