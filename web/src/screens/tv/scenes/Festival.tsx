import { reducedMotion, scatter } from "../../../platform/ui/motion";
import "./Festival.css";

const FLIERS = 22;

const LANTERN = "M9 37 4 13C3 5 11 1 20 1s17 4 16 12l-5 24q-11 4-22 0Z";

/** What fills the sky at a win: paper lanterns, or another `shape`. `of` chooses how they fly. */
export function Festival({ of, shape }: { of: string; shape?: string }) {
  if (reducedMotion.value) return null;
  return (
    <div key={of} class="stage-festival" data-of={of} aria-hidden="true">
      {Array.from({ length: FLIERS }, (_, index) => (
        <div
          key={index}
          style={{ "--across": scatter(index, 1), "--near": scatter(index, 7), "--late": index / FLIERS }}
        >
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <path d={shape ?? LANTERN} />
            {!shape && <ellipse cx="20" cy="31" rx="7" ry="6" />}
          </svg>
        </div>
      ))}
    </div>
  );
}
