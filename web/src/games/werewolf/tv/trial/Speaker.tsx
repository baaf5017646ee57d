import type { House, PhaseView, View } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { Fate } from "../moments/Fate";
import { headlineOf } from "../scenes/headlines";
import "./Speaker.css";

/** The accused alone in the lamplight, for a defence or last words. */
export function Speaker({ view, phase, house }: { view: View; phase: PhaseView; house: House }) {
  return (
    <div class="stage-scene stage-speaker" data-alive={house.alive}>
      <Fate house={house} dying={false} />
      <FittedHeadline say={() => ({ ...headlineOf(view, phase), motif: undefined })} />
    </div>
  );
}
