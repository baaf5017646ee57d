import {
  amber,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  parchment,
  plum,
  sand,
} from "../../../../platform/art/palette";
import {
  box,
  cut,
  type Drawing,
  holes,
  line,
  moved,
  Paper,
  star,
  wash,
} from "../../../../platform/art/paper";
import { CRESCENT, cypress, lantern } from "../../../../platform/art/things";
import { bundle } from "../../../../platform/art/tools";
import type { TrialScene } from "../../../../protocol";
import { IMPACT } from "../timing";
import { Gesture, Move } from "./Move";
import { Mark, Standing } from "./Player";
import { GROUND } from "./Theatre";

const HINGE = 150;
const OPENING = "M-150 0v-330q0-90 150-140q150 50 150 140V0z";

const gatehouse: Drawing = {
  wall: cut(sand, box(-206, -520, 412, 524)),
  courses: line(earth, "M-206-90h40M-206-190h40M-206-290h40M206-90h-40M206-190h-40M206-290h-40", 2.5),
  voussoirs: holes(ember, "M-170-10v-320q0-104 170-161q170 57 170 161V0", 11, 26),
  roof: cut(earth, "M-250-514q40-10 62-54h376q22 44 62 54v12h-500z"),
  tiles: holes(amber, "M-200-530h404", 6, 20),
  ...moved(lantern, -232, -502, 1.2),
  ...moved(lantern, 232, -502, 1.2),
};

const beyond: Drawing = {
  sky: cut(haze, OPENING),
  stars: wash(glow, star(-92, -330, 9) + star(-30, -400, 7) + star(110, -290, 6)),
  ...moved({ moon: wash(parchment, CRESCENT) }, 52, -366, 0.6),
  farHills: wash(plum, "M-150-190q70-60 150-14q70-44 150-10V0h-300z"),
  nearHills: wash(hill, "M-150-150q150 20 300-24V0h-300z"),
  road: wash(ember, "M-130 0C-110-70 70-84 44-120T84-164h12c-50 16 10 30 4 62S120-40 136 0z"),
  ...moved(cypress(ink), -104, -110, 1.5),
  ...moved(cypress(ink), -62, -136, 0.9),
};

/** The left one, with its hinge on the origin. */
const leaf: Drawing = {
  planks: cut(earth, "M0 0v-330q0-90 150-140V0z"),
  seams: line(ink, "M50 0v-416M100 0v-448", 1.5),
  straps: line(ember, "M6-70h138M6-300h138", 10),
  nails: holes(amber, "M14-70h130M14-300h130", 5, 24),
};

/** The village gate, which opens on the road if it is given a time. */
export function Gate({ x, opens }: { x: number; opens?: number }) {
  return (
    <Paper of={gatehouse} x={x} y={GROUND}>
      <Paper of={beyond} />
      {[-1, 1].map((side) => (
        <Paper key={side} x={side * HINGE} flip={side > 0}>
          <Move at={opens ?? 0} lasts={0.5} to={opens === undefined ? {} : { width: 0.12 }}>
            <Paper of={leaf} />
          </Move>
        </Paper>
      ))}
    </Paper>
  );
}

export const freed = (ruling: TrialScene["ruling"]) => ruling === "spared" || ruling === "pardoned";

/** A trial where nobody hangs: whoever is banished shoulders a bundle and takes the road. */
export function AtTheGate({ x, target, ruling }: { x: number } & Pick<TrialScene, "target" | "ruling">) {
  const accused = <Standing as={target.role} />;
  const leaves = IMPACT + 0.4;
  return (
    <>
      <Gate x={x} opens={ruling === "hanged" ? IMPACT : undefined} />
      <Mark x={x}>
        {ruling === "hanged" ? (
          <Move at={leaves} lasts={1.3} to={{ x: 34, y: -62, size: 0.62 }} ease="even">
            <Gesture does="walk" at={leaves}>
              <Paper x={-20} y={-226}>
                <Move at={IMPACT} from={{ size: 0 }} ease="spring">
                  <Paper of={bundle} size={1.1} />
                </Move>
              </Paper>
              {accused}
            </Gesture>
          </Move>
        ) : (
          <Gesture does={freed(ruling) ? "hop" : "waver"} at={IMPACT + 0.1}>
            {accused}
          </Gesture>
        )}
      </Mark>
    </>
  );
}
