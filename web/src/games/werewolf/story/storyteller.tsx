import { words } from "../../../platform/i18n/language";
import { reducedMotion } from "../../../platform/ui/motion";
import type { CutName, Story } from "../../../protocol";
import { storyLabels } from "../../../screens/story/labels";
import type { Playhead, Reel, Slide, Storyteller } from "../../../screens/story/storyteller";
import { plainCues, storyCues } from "../sound/storyCues";
import { endings } from "../terms";
import { Ending } from "./layer/Ending";
import { PlainPage } from "./layer/PlainPage";
import { ScenePlay } from "./layer/ScenePlay";
import { Title } from "./layer/Title";
import { type Card, lastWords, type Script, scriptOf, sentenceOf } from "./script";
import { labels } from "./words/labels";
import { plainText } from "./words/sentence";

const cutLabels = words<Record<CutName, string>>(
  { full: "Hikâyeyi oynat", highlights: "Özetini oynat" },
  { full: "Play the story", highlights: "Play the highlights" },
);

export const storyteller: Storyteller<Story> = {
  words: () => ({ loading: storyLabels().loading, over: labels().over }),
  tale: (story) => ({
    cuts: {
      full: reelOf(story, "full"),
      ...(story.cuts.highlights && { highlights: reelOf(story, "highlights") }),
    },
  }),
};

function reelOf(story: Story, cut: CutName): Reel {
  const script = scriptOf(story, cut);
  const slides = script.cards.map((card) => slideOf(card, script));
  return { label: () => cutLabels()[cut], slides, length: script.length };
}

function slideOf(card: Card, { story, acts }: Script): Slide {
  const { act } = card;
  return {
    start: card.start,
    end: card.end,
    opens: card.kind !== "scene",
    place: () => (act ? storyLabels().chapter(act.place, acts.length) : labels().over),
    chapter: act && (() => labels().title(act.chapter)),
    draw: (playhead) => <Showing card={card} story={story} playhead={playhead} />,
    cues: (plain) => (plain ? plainCues(card) : storyCues(card, story)),
    night: act?.chapter.time === "night",
    spoken: () => spoken(card, story),
  };
}

function Showing({ card, story, playhead }: { card: Card; story: Story; playhead: Playhead }) {
  if (card.kind === "ending") return <Ending story={story} playhead={playhead} />;
  if (reducedMotion.value) return <PlainPage act={card.act} now={card.start} />;
  return card.kind === "title" ? <Title chapter={card.act.chapter} /> : <ScenePlay card={card} />;
}

function spoken(card: Card, story: Story): string {
  if (card.kind === "title") return labels().title(card.act.chapter);
  if (card.kind === "scene") return plainText(sentenceOf(card));
  return `${endings()[story.winner ?? "early"]}. ${plainText(lastWords(story))}`;
}
