import { Village } from "../../../../platform/art/Village";
import type { Chapter } from "../../../../protocol";
import { labels } from "../words/labels";
import "./Title.css";

export function Title({ chapter }: { chapter: Chapter }) {
  return (
    <div class="story-page story-title">
      <div class="story-backdrop">
        <Village sky={chapter.time} />
      </div>
      <h2>{labels().title(chapter)}</h2>
    </div>
  );
}
