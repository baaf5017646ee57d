import { ember, ink, sand } from "../../../../platform/art/palette";
import { cut, disc, holes, line, Paper, wash } from "../../../../platform/art/paper";
import type { Role } from "../../../../protocol";
import type { Costume } from "./costume";
import { costumeOf } from "./costumes";

/** How far below the middle of its head a puppet's soles are. */
export const SOLES = 360;

const slipper = (x: number) => `M${x} 310v34q-4 16 8 16h36q18-2 20-22q-14 12-36 4v-32z`;

const body = ({ coat, shirt, sash, trim }: Costume) => ({
  slippers: cut(ember, slipper(-58) + slipper(10)),
  coat: cut(
    coat,
    "M-30 56C-62 62-72 90-70 130s10 60 8 80c-4 40-18 80-26 102q78 20 150 0c-8-42-16-72-16-112C56 150 54 90 18 58z",
  ),
  shade: wash(ink, "M-56 70c-22 30-12 90-6 140c-4 40-18 80-26 102l30 6q18-70 16-120T-56 70z", 0.25),
  shirt: cut(
    shirt,
    "M4 60l14-2c36 32 38 92 28 142c0 40 8 70 16 112l-34 7C22 260 18 220 20 190C26 140 22 100 4 60z",
  ),
  hem: holes(trim, "M-4 76C14 110 16 140 11 190q0 60 7 118q-46 5-92-5", 4.5, 10),
  tulip: wash(trim, "M-28 290q-22-10-20-40l12 12 8-20 8 20 12-12q2 30-20 40z", 0.8),
  sash: cut(sash, "M-65 172q57 14 115 0l-4 32q-54 12-108 0z"),
  stripes: line(ink, "M-63 183q56 14 111 0M-62 194q54 13 108 0", 1.2),
});

const upperArm = ({ coat, trim }: Costume) => ({
  sleeve: cut(coat, "M-46 106a23 23 0 0 1 43-16l29 62a21 21 0 0 1-39 16z"),
  rivet: line(trim, disc(-23, 100, 4)),
});

const forearm = ({ coat, trim, sash, skin = sand }: Costume) => ({
  fist: cut(skin, "M68 120q10-14 24-14h10q10 2 7 10q5 6 1 11q2 13-12 14l-22 2z"),
  fingers: line(ink, "M109 116h-14M110 127H96", 1.5),
  sleeve: cut(coat, "M-2 141l62-24 14 38-62 25a20 20 0 0 1-14-39z"),
  cuff: cut(sash, "M56 116l13-5 15 42-13 5z"),
  rivet: line(trim, disc(6, 160, 4)),
  embroidery: holes(trim, "M22 154l32-12", 4.5, 10),
});

/** A role as a jointed shadow puppet that faces right, with the middle of its head at the origin. */
export function Puppet({ role }: { role: Role }) {
  const costume = costumeOf(role);
  return (
    <g stroke={ink} stroke-width={2.5}>
      <Paper of={costume.behind} />
      <Paper of={body(costume)} />
      <Paper of={upperArm(costume)} />
      <Paper of={costume.head} />
      <g class="art-forearm">
        <g class="art-held">
          <Paper of={costume.held} x={98} y={122} />
        </g>
        <Paper of={forearm(costume)} />
      </g>
    </g>
  );
}
