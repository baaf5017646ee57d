import { SceneArt } from "../../art/SceneArt";
import { Line } from "../Line";
import { t } from "../locales";
import type { Act } from "../script";
import "./PlainPage.css";

const LINES = 3;

/** A chapter with no movement: one picture, and its sentences as their time comes. */
export function PlainPage({ act, now }: { act: Act; now: number }) {
  const told = act.scenes.filter(({ start }) => start <= now);
  const pictured = told[told.length - 1] ?? act.scenes[0];
  const shown = told.slice(Math.floor((told.length - 1) / LINES) * LINES);
  return (
    <div class="story-page story-plain">
      <div>
        <h2>{t("story.title", { round: act.chapter.round, time: act.chapter.time })}</h2>
        <div class="story-plain-picture">{pictured && <SceneArt scene={pictured.scene} still />}</div>
      </div>
      <ol>
        {shown.map((card) => (
          <Line key={card.start} card={card} />
        ))}
      </ol>
    </div>
  );
}
