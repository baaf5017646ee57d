import { useMemo } from "preact/hooks";
import { disc, line, Paper, wash } from "../../../platform/art/paper";
import { cypress } from "../../../platform/art/things";
import "./Terrace.css";

const SWAG = 240;
const SWAGS = Array.from({ length: 10 }, (_, swag) => swag * SWAG);
const TREE = cypress("var(--grove)");

const bulbs = (radius: number) =>
  SWAGS.flatMap((x) =>
    [0.2, 0.4, 0.6, 0.8].map((t) => disc(x + t * SWAG, 104 * t * (1 - t) + 3, radius)),
  ).join("");

const GARLAND = {
  cord: line("var(--ink)", SWAGS.map((x) => `M${x} 0q${SWAG / 2} 52 ${SWAG} 0`).join(""), 2),
  glow: wash("var(--amber)", bulbs(10), 0.14),
  bulbs: wash("var(--amber)", bulbs(3.5)),
};

const BANK = {
  bank: wash("var(--grove)", `M0 140v-22${"q120-30 260-8t220 4t200-12t120 16".repeat(3)}v22z`, 0.7),
};

/** The hillside behind a street below the first. `level` keeps one terrace from repeating the next. */
export function Terrace({ level }: { level: number }) {
  return useMemo(() => {
    const trees = Array.from({ length: 17 }, (_, n) => ({
      x: n * 140 + ((n * n * 47 + level * 83) % 130),
      size: 0.5 + ((n * 7 + level * 3) % 6) / 11,
    }));
    return (
      <div class="stage-terrace" aria-hidden="true">
        <svg viewBox="0 0 2400 140" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          <Paper of={BANK} x={level % 2 ? 0 : 2400} flip={level % 2 === 0} />
          {trees.map(({ x, size }) => (
            <Paper key={x} of={TREE} x={x} y={136} size={size} flip={x % 2 === 0} />
          ))}
        </svg>
        <svg viewBox="0 0 2400 140" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
          <Paper of={GARLAND} x={level % 2 ? 0 : -SWAG / 2} />
        </svg>
      </div>
    );
  }, [level]);
}
