import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Hills } from "../../../../platform/art/Landscape";
import { amber, ember, ink, middle, night } from "../../../../platform/art/palette";
import { box, halo, holes, line, Paper, wash } from "../../../../platform/art/paper";
import { cypress } from "../../../../platform/art/things";

/** Where the puppets stand, in a scene 1600 by 900. All below is left dark for a caption. */
export const GROUND = 660;

const SCALLOPS = `M0 22${"q40 40 80 0".repeat(20)}`;

const valance = {
  cloth: wash(ink, `${SCALLOPS}V-10H0z`),
  lace: { ...holes(ember, SCALLOPS, 4, 13), transform: "translate(0 -10)" },
};

const curtain = {
  cloth: wash(ink, "M-10-10h200C170 170 110 300 44 390C70 480 84 570 86 670H-10z"),
  folds: line(night, "M130 40Q110 240 26 380M70 40Q66 220 14 370M26 420q22 120 22 240", 5),
  lace: holes(ember, "M174 30C152 180 98 296 34 382M32 410q34 120 38 250", 4, 13),
  cord: line(amber, "M0 402q26 2 46-12", 7),
};

const floor = {
  boards: wash(ink, box(-10, GROUND, 1620, 910 - GROUND)),
  edge: holes(ember, `M8 ${GROUND + 12}H1600`, 4, 13),
};

export type Light = "moon" | "lamp" | "blood";

/** The lit screen of a shadow theatre, with the village far behind the players. */
export function Theatre({ light, children }: { light: Light; children: ComponentChildren }) {
  const screen = useId();
  return (
    <g class="art-theatre" data-light={light}>
      <radialGradient id={screen} cy="0.52" r="0.66">
        <stop offset="0.1" stop-color="var(--art-lit)" />
        <stop offset="0.55" stop-color="var(--art-half-lit)" />
        <stop offset="1" stop-color="var(--art-unlit)" />
      </radialGradient>
      <path d={box(0, 0, 1600, GROUND + 1)} fill={`url(#${screen})`} />
      <Paper of={halo("var(--art-orb)", 800, 350, 400, 0.1)} />
      <Paper x={800} y={GROUND - 440} size={1.15}>
        <Hills />
      </Paper>
      <Paper of={cypress(middle)} x={150} y={GROUND} size={3.6} />
      <Paper of={cypress(middle)} x={215} y={GROUND} size={2.4} />
      <Paper of={cypress(middle)} x={1460} y={GROUND} size={3.3} flip />
      <g stroke={ink} stroke-width={1.2}>
        {children}
      </g>
      <Paper of={floor} />
      <Paper of={curtain} />
      <Paper of={curtain} x={1600} flip />
      <Paper of={valance} />
    </g>
  );
}
