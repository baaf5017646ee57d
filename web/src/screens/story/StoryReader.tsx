import { refusalTexts } from "../../platform/i18n/refusals";
import { useResult } from "../../platform/net/useResult";
import type { AnyView } from "../../platform/net/view";
import { Lazy } from "../../platform/ui/Lazy";
import { t } from "../locales";
import { gameNamed } from "../registry";
import { fetchStory } from "./api";
import { DownloadStory } from "./DownloadStory";
import "./book.css";

/** A finished game's story, to read on a phone and to keep. Load it with `import()`. */
export function StoryReader({ game, view }: { game: string; view: AnyView }) {
  const story = useResult("story", game, view.names, fetchStory);
  const kind = view.finished?.[game]?.kind;
  const loadBook = gameNamed(kind)?.story?.book;
  if (kind && loadBook && story && !story.refusal) {
    return (
      <Lazy load={loadBook}>
        {({ book }) => (
          <div class="story-reader">
            <DownloadStory game={game} kind={kind} />
            <book.Book story={story.value} heading="h3" view={view} />
          </div>
        )}
      </Lazy>
    );
  }
  return (
    <p class={story?.refusal ? "refusal" : "muted"} role="status">
      {story?.refusal ? refusalTexts()[story.refusal] : t("storyLabels.loading")}
    </p>
  );
}
