import { Village } from "../../../../platform/art/Village";
import type { Chapter } from "../../../../protocol";
import { t } from "../locales";
import "./Title.css";

export function Title({ chapter }: { chapter: Chapter }) {
  return (
    <div class="story-page story-title">
      <div class="story-backdrop">
        <Village sky={chapter.time} />
      </div>
      <h2>{t("story.title", { round: chapter.round, time: chapter.time })}</h2>
    </div>
  );
}
