import {
  amber,
  crimson,
  earth,
  ember,
  glow,
  ink,
  mist,
  parchment,
  plum,
  rose,
  sage,
  white,
} from "../../../../platform/art/palette";
import {
  box,
  cut,
  type Drawing,
  disc,
  halo,
  holes,
  line,
  moved,
  star,
  wash,
} from "../../../../platform/art/paper";
import { HEART } from "../puppets/props";

// What a scene holds up to say what happened. Each is about the origin, and some 130 across.

export const medallion = (field: string) => ({
  ...halo(glow, 0, 0, 150),
  rim: cut(ember, disc(0, 0, 92)),
  studs: holes(glow, disc(0, 0, 85), 6, 15.7),
  field: cut(field, disc(0, 0, 78)),
});

export const heart: Drawing = moved({ heart: cut(rose, HEART) }, 0, 0, 1.5);

export const brokenHeart: Drawing = { ...heart, crack: line(ink, "M0-38l-12 24 20 16-16 22 8 38", 7) };

export const rings: Drawing = {
  left: line(sage, disc(-22, 0, 34), 12),
  right: line(rose, disc(22, 0, 34), 12),
};

export const brokenRings: Drawing = {
  left: line(sage, "M-12-24a32 32 0 1 0 0 48", 12),
  right: line(rose, "M12-24a32 32 0 1 1 0 48", 12),
};

export const spiral: Drawing = {
  coil: line(
    glow,
    "M0 0a8 8 0 0 1 16 0a18 18 0 0 1-36 0a28 28 0 0 1 56 0a38 38 0 0 1-76 0a48 48 0 0 1 84-32",
    8,
  ),
};

export const daubedFangs: Drawing = {
  lip: line(crimson, "M-54-26q54 30 108 0", 11),
  fangs: cut(parchment, "M-40-16l28 8-16 60zM40-16l-28 8 16 60z"),
};

export const bullseye: Drawing = {
  rings: line(parchment, disc(0, 0, 48) + disc(0, 0, 24), 8),
  sights: line(crimson, "M0-64v128M-64 0H64", 7),
};

export const equal: Drawing = { bars: line(sage, "M-40-18h80M-40 18h80", 15) };

export const unequal: Drawing = {
  bars: line(parchment, "M-40-18h80M-40 18h80", 15),
  slash: line(rose, "M22-50l-44 100", 12),
};

export const tear: Drawing = {
  drop: cut(mist, "M0-58C60 20 36 54 0 54S-60 20 0-58z"),
  gleam: line(white, "M-20 16q0 18 14 24", 6),
};

export const seal: Drawing = {
  die: cut(amber, disc(-26, 0, 32) + disc(30, 0, 32)),
  stars: wash(plum, star(-26, 0, 22) + star(30, 0, 22)),
};

export const flask = (brew: string): Drawing => ({
  cork: cut(earth, box(-12, -66, 24, 18)),
  glass: cut(mist, "M-16-50h32v24a42 42 0 1 1-32 0z"),
  brew: wash(brew, "M-37 4q18-10 37 0t37 0a38 38 0 1 1-74 0z"),
});

export const footprints: Drawing = {
  soles: wash(
    glow,
    "M-36 24c-22-56 34-62 26 0zM-34 32h22c4 26-26 26-22 0zM12-8c-10-62 46-56 26 0zM13 0h22c4 26-26 26-22 0z",
  ),
};

export const shutEye: Drawing = { lid: line(mist, "M-48-8q48 44 96 0M-34 6l-10 18M0 16v20M34 6l10 18", 8) };
