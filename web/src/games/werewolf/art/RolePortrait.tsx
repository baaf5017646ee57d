import type { Role } from "../../../protocol";
import "../../../platform/art/art.css";
import { amber, dusk, ember, hill, ink, night } from "../../../platform/art/palette";
import { box, cut, disc, holes, line, Paper, star, wash } from "../../../platform/art/paper";
import { cypress } from "../../../platform/art/things";
import { costumeOf } from "./puppets/costumes";
import { Puppet } from "./puppets/Puppet";
import "./RolePortrait.css";

const ARCH = "M16 400V132q0-34 34-44q2-36 44-44q38-6 56-30q18 24 56 30q42 8 44 44q34 10 34 44v268";

const niche = (lamp: number) => ({
  screen: wash(hill, box(0, 0, 300, 400)),
  outerLight: wash(ember, disc(150, 185, 170), lamp * 0.4),
  middleLight: wash(ember, disc(150, 185, 136), lamp * 0.6),
  innerLight: wash(amber, disc(150, 185, 104), lamp),
  hills: wash(dusk, "M0 320q60-30 140 0t160-6v86H0z"),
});

const frame = {
  wall: wash(night, `${ARCH}h20V-4H-4v404z`),
  moulding: line(ember, ARCH),
  beads: holes(ember, "M8 392V8h284v384", 3, 8),
  stars: wash(amber, star(36, 36, 13) + star(264, 36, 13) + star(68, 24, 5) + star(232, 24, 5)),
};

const sill = { sill: cut(ink, box(-4, 386, 308, 20)), beads: holes(ember, "M10 393h284", 3, 8) };

/** A role's portrait, 3 wide by 4 high. It fills the width that it is given. */
export function RolePortrait({ role }: { role: Role }) {
  const { lamp, shade } = costumeOf(role);
  return (
    <svg class="art art-portrait" viewBox="0 0 300 400" aria-hidden="true" data-role={role}>
      <Paper of={niche(lamp)} />
      <Paper of={cypress(dusk)} x={32} y={330} size={0.9} />
      <Paper of={cypress(dusk)} x={270} y={330} size={0.6} />
      <Paper of={frame} />
      <Paper x={128} y={172} size={1.06}>
        <Puppet role={role} />
      </Paper>
      <Paper of={sill} />
      {shade && <Paper of={{ shade: wash(ink, box(0, 0, 300, 400), shade) }} />}
    </svg>
  );
}
