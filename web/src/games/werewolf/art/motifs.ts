import { dusk, earth, ember, haze, ink, mist, night, plum, rose, white } from "../../../platform/art/palette";
import { box, cut, disc, line, moved } from "../../../platform/art/paper";
import type { Picture } from "../../../platform/art/Vignette";
import { atWork } from "../../../platform/i18n/wording";
import { heart, rings, shutEye, spiral } from "./scenes/tokens";

const dagger = {
  blade: cut(mist, "M0-72l15 26v68h-30v-68z"),
  gleam: line(white, "M0-50v62", 3),
  grip: cut(earth, box(-8, 30, 16, 30)),
  guard: cut(ember, box(-32, 20, 64, 12) + disc(0, 64, 10)),
};

export const TRANCE: Picture = [plum, haze, moved(spiral, 4, 2, 1.2)];

export const loversMotif = (): Picture => [
  atWork() ? dusk : ink,
  rose,
  moved(atWork() ? rings : heart, 0, 0, 0.95),
];

export const killerMotif = (): Picture => [night, haze, atWork() ? shutEye : moved(dagger, 0, 0, 0.95, 35)];
