import { labels } from "../../games/werewolf/story/words/labels";
import { refusalTexts } from "../../platform/i18n/refusals";
import { useResult } from "../../platform/net/useResult";
import type { View } from "../../protocol";
import { AnyBook } from "./AnyBook";
import { DownloadStory } from "./DownloadStory";
import { fetchStory } from "./stored";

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
