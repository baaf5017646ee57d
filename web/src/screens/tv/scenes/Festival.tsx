import { reducedMotion } from "../../../platform/ui/motion";
import type { Team } from "../../../protocol";
import "./Festival.css";

const FLIERS = 22;
/** Steps of the golden ratio scatter evenly, and alike on every TV. */
const scatter = (index: number, stride: number) => (index * stride * 0.618034) % 1;

const SHAPES = {
  village: "M9 37 4 13C3 5 11 1 20 1s17 4 16 12l-5 24q-11 4-22 0Z",
  vampires:
    "M20 17l-2-5-1.5 5Q9 18 6 11 1 15 0 23q4-3 7 2 4-4 7 1 4-1 6 4 2-5 6-4 3-5 7-1 3-5 7-2-1-8-6-12-3 7-10.5 6L22 12Z",
  jester: "M20 4l10 16-10 16-10-16Z",
};

/** What fills the sky at a win: paper lanterns, bats or the Jester's diamonds. */
export function Festival({ of }: { of: Team | "jester" }) {
  if (reducedMotion.value) return null;
  return (
    <div key={of} class="stage-festival" data-of={of} aria-hidden="true">
      {Array.from({ length: FLIERS }, (_, index) => (
        <div
          key={index}
          style={{ "--across": scatter(index, 1), "--near": scatter(index, 7), "--late": index / FLIERS }}
        >
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <path d={SHAPES[of]} />
            {of === "village" && <ellipse cx="20" cy="31" rx="7" ry="6" />}
          </svg>
        </div>
      ))}
    </div>
  );
}
