import type { ComponentChildren } from "preact";
import type { Sky } from "../../../../platform/art/sky";
import "./Valley.css";

const RIDGES = [
  "M0 9C60 1 120 2 190 7S330 12 400 5S560 0 620 6S780 11 850 4S950 2 1000 7V20H0z",
  "M0 4C80 10 150 11 230 6S360 0 440 5S600 12 690 6S860 0 1000 9V20H0z",
];

/** Hills one behind another, under the colours of the sky. Each carries a row. */
export function Valley({ sky, rows }: { sky: Sky; rows: ComponentChildren[][] }) {
  const abreast = Math.max(...rows.map((row) => row.length));
  return (
    <div
      class="art-view valley"
      data-sky={sky}
      data-rows={rows.length}
      style={{ "--rows": rows.length, "--abreast": abreast }}
    >
      {rows.map((row, place) => (
        <div
          key={place}
          class="valley-terrace"
          data-depth={rows.length > 1 ? Math.min(rows.length - 1 - place, 3) : 2}
        >
          <svg viewBox="0 0 1000 20" preserveAspectRatio="none" aria-hidden="true">
            <path d={RIDGES[place % RIDGES.length]} />
          </svg>
          <ul>{row}</ul>
        </div>
      ))}
    </div>
  );
}
