import { type Drawing, line, wash } from "../../../../platform/art/paper";
import { type Field, Relief } from "./contour";
import { shifted } from "./ground";
import type { Site } from "./Site";
import { darker, lighter, mix, shadow } from "./shapes";

/** Rock as stacked sheets, each with a face towards the viewer. */
export function cliffs(site: Site): Drawing {
  const { stone, cover } = site.theme;
  const rock = site.mass((x, y) => site.kind(x, y) === "#" && !site.isLone(x, y));
  const [across, down] = [site.noise("crags", 22), site.noise("clefts", 26)];
  const solid: Field = (x, y) => rock(x + across(x, y) * 16, y + down(x, y) * 14);
  const foot = new Relief(site, solid);
  const top = new Relief(site, (x, y) =>
    foot.at(x, y) > 0.1 ? Math.min(foot.at(x, y) + 0.1, solid(x, y + 22)) : 0,
  );
  const heights = site.noise("ledges", 64);
  const ledge = new Relief(site, (x, y) => Math.min(top.at(x, y) - 0.85, heights(x, y) + across(x, y) * 0.2));
  const [base, plateau, ledges] = [
    foot.above(0.45, "jagged"),
    top.above(0.48, "jagged"),
    ledge.above(0, "jagged"),
  ];
  const random = site.random("fissures");
  let fissures = "";
  for (let y = -84; y < site.height + 84; y += 12)
    for (let x = -84; x < site.width + 84; x += 12)
      if (foot.at(x, y) > 0.6 && foot.at(x, y + 12) <= 0.6 && random() < 0.7)
        fissures += `M${x - 3} ${y - 18}h${Math.round(random(4, 9))}L${x} ${y + 3}z`;
  return {
    cliffShadow: { ...shadow(base, 0.3), ...shifted(5, 5) },
    cliffFace: {
      ...line(darker(stone, 0.5), base, 2),
      fill: mix(darker(stone, 0.3), site.theme.ground[0], 0.15),
    },
    fissures: wash(darker(stone, 0.5), fissures),
    plateau: wash(stone, plateau),
    brink: line(lighter(stone, 0.25), plateau, 1.4),
    ledgeFace: { ...wash(darker(stone, 0.22), ledges), ...shifted(1, 5) },
    ledges: wash(cover, ledges),
  };
}
