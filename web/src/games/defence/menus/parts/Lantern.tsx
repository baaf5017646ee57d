import { cut, type Drawing, halo, holes, line, wash } from "../../../../platform/art/paper";
import { Picture } from "../../art/Picture";
import { amber, crimson, ember, glow, ink, white } from "../../art/palette";

const LANTERN: Drawing = {
  ...halo(amber, 0, 50, 32, 0.11),
  chain: holes(ember, "M0 0V28", 2.2, 3),
  cap: cut(ember, "M-8 38Q-7 31 0 27Q7 31 8 38z"),
  glass: cut(amber, "M-8 38H8Q15 50 7 62H-7Q-15 50-8 38z"),
  pane: wash(glow, "M-3 38H3Q8 50 3 62H-3Q-8 50-3 38z"),
  flame: wash(white, "M0 45Q5 53 0 57Q-5 53 0 45z"),
  ribs: line(ink, "M-3 38Q-8 50-3 62M3 38Q8 50 3 62", 0.7),
  foot: cut(ember, "M-7 62H7L3 67H-3z"),
  tassel: cut(crimson, "M0 67l2.5 10h-5z"),
};

export const Lantern = () => <Picture of={LANTERN} box={[-32, 0, 64, 84]} class="menus-lantern" />;
