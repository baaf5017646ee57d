import { refusalTexts } from "../lang/refusals";
import type { View } from "../protocol";
import { AnyBook } from "./book/AnyBook";
import { DownloadStory } from "./DownloadStory";
import { fetchStory } from "./stored";
import { useResult } from "./useResult";
import { labels } from "./words/labels";

/** A finished game's story, to read on a phone and to keep. Load it with `import()`. */
export function StoryReader({ game, view }: { game: string; view: View }) {
  const story = useResult(game, view.names, fetchStory);
  const kind = view.finished?.[game]?.kind;
  if (kind && story && !story.refusal) {
    return (
      <div class="story-reader">
        <DownloadStory game={game} kind={kind} />
        <AnyBook kind={kind} story={story.value} heading="h3" />
      </div>
    );
  }
  return (
    <p class={story?.refusal ? "refusal" : "muted"} role="status">
      {story?.refusal ? refusalTexts()[story.refusal] : labels().loading}
    </p>
  );
}
