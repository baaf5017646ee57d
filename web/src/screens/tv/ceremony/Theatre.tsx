import type { ComponentChildren } from "preact";
import { amber, crimson, ember, glow, ink } from "../../../platform/art/palette";
import { box, cut, type Drawing, disc, holes, line, Paper, wash } from "../../../platform/art/paper";
import { lantern } from "../../../platform/art/things";
import { Village } from "../../../platform/art/Village";
import "./Theatre.css";

const SWAGS = 16;
const SWAG = "M0 0v26q50 44 100 0V0z";

/** 100 wide, to be laid side by side. */
const swag: Drawing = {
  shadow: wash(ink, "M0 0v32q50 48 100 0V0z", 0.5),
  cloth: wash(crimson, SWAG),
  dye: wash(ink, SWAG, 0.2),
  folds: { ...line(ink, "M4 14q46 30 92 0M12 10q38 16 76 0", 1.6), opacity: 0.35 },
  hem: line(amber, "M0 26q50 44 100 0", 3),
  beads: holes(glow, "M0 31q50 46 100 0", 3.2, 7.2),
  tassel: cut(amber, `${disc(0, 30, 4)}M-3 34h6l3 17h-12z`),
  beam: wash(ember, box(-1, 0, 102, 7)),
};

/** The night village behind a pair of curtains. The step of the ceremony around it moves them and the lights. */
export function Theatre({ children }: { children: ComponentChildren }) {
  return (
    <>
      <div class="ceremony-scenery">
        <Village sky="night" />
      </div>
      <div class="ceremony-rays" />
      <div class="ceremony-beam" data-side="left" />
      <div class="ceremony-beam" data-side="right" />
      {children}
      {["left", "right"].map((side) => (
        <div key={side} class="ceremony-curtain" data-side={side} />
      ))}
      {["left", "right"].map((side) => (
        <svg
          key={side}
          class="art ceremony-lantern"
          data-side={side}
          viewBox="-52 -90 104 190"
          aria-hidden="true"
        >
          <Paper of={{ chain: holes(amber, "M0-88V0", 4, 6), ...lantern }} />
        </svg>
      ))}
      <svg class="art ceremony-valance" viewBox={`0 0 ${SWAGS * 100} 60`} aria-hidden="true">
        {Array.from({ length: SWAGS + 1 }, (_, index) => (
          <Paper key={index} of={swag} x={index * 100} />
        ))}
      </svg>
    </>
  );
}
