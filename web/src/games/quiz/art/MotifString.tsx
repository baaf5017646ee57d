import { Shape } from "./Shape";
import "./MotifString.css";

/** The four motifs as round paper lanterns: the quiz's emblem. Sized by the font around it. */
export function MotifString() {
  return (
    <div class="quiz-string" aria-hidden="true">
      {(["a", "b", "c", "d"] as const).map((option) => (
        <span key={option} data-option={option}>
          <Shape option={option} shadow />
        </span>
      ))}
    </div>
  );
}
