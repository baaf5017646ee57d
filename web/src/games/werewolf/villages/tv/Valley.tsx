import type { ComponentChildren } from "preact";
import type { Sky } from "../../../../platform/art/sky";
import "./Valley.css";

const RIDGES = [
  "M0 9C60 1 120 2 190 7S330 12 400 5S560 0 620 6S780 11 850 4S950 2 1000 7V20H0z",
  "M0 4C80 10 150 11 230 6S360 0 440 5S600 12 690 6S860 0 1000 9V20H0z",
];

const PEAKS =
  "M0 34l70-22 46 20 40-8 90 40 84-20 110 30 90-12 80 10 96-44 36 12 74-38 62 34 40-10 82 26V100H0z";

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
      <svg class="valley-peaks" viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={PEAKS} />
      </svg>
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
