import { textWidth, twoLineWidth } from "../../platform/ui/textWidth";
import "./FittedName.css";

/** On the TV, a name as large as fits `--name-width` by `--name-height` on one line or two, up to `--largest-name`. */
export const FittedName = ({ name }: { name: string }) => (
  <bdi class="stage-name" style={{ "--ems": textWidth(name), "--two-line-ems": twoLineWidth(name) }}>
    {name}
  </bdi>
);
