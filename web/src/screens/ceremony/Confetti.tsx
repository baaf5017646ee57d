import { reducedMotion, scatter } from "../../platform/ui/motion";
import "./Confetti.css";

/** Paper that falls through the nearest positioned ancestor. Under reduced motion it hangs still. */
export function Confetti({ pieces }: { pieces: number }) {
  return (
    <div class="confetti" data-still={reducedMotion.value} aria-hidden="true">
      {Array.from({ length: pieces }, (_, index) => (
        <i
          key={index}
          style={{ "--across": scatter(index, 1), "--near": scatter(index, 7), "--late": index / pieces }}
        />
      ))}
    </div>
  );
}
