import type { ComponentChildren } from "preact";
import { DOORWAY, doorFrame, doorLeaf } from "../../../../platform/art/emblems";
import { amber, crimson, dusk, glow, hill, ink, night, plum } from "../../../../platform/art/palette";
import { box, cut, line, Paper, wash } from "../../../../platform/art/paper";
import { lantern } from "../../../../platform/art/things";
import { DOOR_OPENS, IMPACT, KNOCK } from "../timing";
import { Move } from "./Move";
import { Mark } from "./Player";
import { GROUND } from "./Theatre";

export const DOOR = 1010;
/** Where a caller stands to knock. */
export const DOORSTEP = 710;

const LEFTS = [-190, -84, 22, 128];
const WINDOWS = LEFTS.map((x) => box(x, -560, 62, 78)).join("");

const walls = {
  stone: cut(hill, box(-190, -470, 400, 470)),
  courses: line(
    dusk,
    "M-190-90h36M-190-200h28M-190-310h40M150-70h60M170-130h40M146-250h64M176-310h34M110-400h70M-170-400h50",
    4,
  ),
  plaster: cut(plum, box(-250, -590, 510, 134)),
  roof: cut(ink, "M-330-580q80-20 130-70h410q50 50 130 70v10h-670z"),
};

const timber = {
  beams: line(ink, "M-252-458h514M-246-456l54 80M256-456l-46 80M-246-570v110l44-108M256-570v110l-50-108", 11),
  bars: line(ink, WINDOWS + LEFTS.map((x) => `M${x + 31}-560v78M${x}-534h62`).join(""), 5),
};

const raps = { raps: line(glow, "M-14-34l-12-24M8-38l4-28M28-26l20-18", 6) };

const LIGHTS = { warm: amber, red: crimson, out: ink };
type Indoors = keyof typeof LIGHTS;

function Lit({ light }: { light: Indoors }) {
  return (
    <>
      <Paper of={{ windows: wash(light === "out" ? night : LIGHTS[light], WINDOWS) }} />
      <Paper of={{ doorway: wash(LIGHTS[light], DOORWAY) }} y={-202} size={3.25} />
    </>
  );
}

interface HomeProps {
  light?: Indoors;
  /** The light after the impact. */
  becomes?: Indoors;
  /** A door that is not knocked at stands open. */
  knocked?: boolean;
  /** Whoever lives here, facing the street. */
  children?: ComponentChildren;
}

/** The front of a house, on the right of the scene. */
export function Home({ light = "warm", becomes, knocked, children }: HomeProps) {
  return (
    <>
      <Paper x={DOOR} y={GROUND} of={walls}>
        <Paper of={doorFrame} y={-202} size={3.25} />
        <Lit light={light} />
        {becomes && (
          <Move at={IMPACT + 0.5} lasts={0.6} from={{ opacity: 0 }}>
            <Lit light={becomes} />
          </Move>
        )}
        <Paper of={timber} />
        <Paper of={lantern} x={-305} y={-570} size={1.4} />
        {[false, true].map((flip) => (
          <Paper key={flip} y={-202} size={3.25} flip={flip}>
            <Paper x={-32}>
              <Move at={DOOR_OPENS} lasts={0.2} from={{ width: knocked ? 1 : 0.2 }} to={{ width: 0.2 }}>
                <Paper of={doorLeaf} x={32} />
              </Move>
            </Paper>
          </Paper>
        ))}
        {knocked &&
          [0, 0.17, 0.34].map((beat) => (
            <Move key={beat} at={KNOCK + beat} lasts={0.01} from={{ opacity: 0 }}>
              <Move at={KNOCK + beat} lasts={0.16} to={{ opacity: 0 }} ease="in">
                <Paper of={raps} x={-50} y={-230} turn={beat * 120} />
              </Move>
            </Move>
          ))}
      </Paper>
      <Mark x={DOOR + 20} flip>
        <Move at={DOOR_OPENS + 0.04} lasts={0.14} from={{ opacity: knocked ? 0 : 1 }}>
          {children}
        </Move>
      </Mark>
    </>
  );
}
