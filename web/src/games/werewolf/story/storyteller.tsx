import { reducedMotion } from "../../../platform/ui/motion";
import type { CutName, Story } from "../../../protocol";
import { t as sharedText } from "../../../screens/locales";
import type { Playhead, Reel, Slide, Storyteller } from "../../../screens/story/storyteller";
import { plainCues, storyCues } from "../sound/storyCues";
import { endingText } from "../terms";
import { Ending } from "./layer/Ending";
import { PlainPage } from "./layer/PlainPage";
import { ScenePlay } from "./layer/ScenePlay";
import { Title } from "./layer/Title";
import { t } from "./locales";
import { type Card, lastWords, type Script, scriptOf, sentenceOf } from "./script";
import { plainText } from "./words/sentence";

export const storyteller: Storyteller<Story> = {
  labels: () => ({ loading: sharedText("storyLabels.loading"), over: t("story.over") }),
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
  return { label: () => t(`storyteller.${cut}`), slides, length: script.length };
}

function slideOf(card: Card, { story, acts }: Script): Slide {
  const { act } = card;
  return {
    start: card.start,
    end: card.end,
    opens: card.kind !== "scene",
    place: () =>
      act ? sharedText("storyLabels.chapter", { place: act.place, count: acts.length }) : t("story.over"),
    chapter: act && (() => t("story.title", { round: act.chapter.round, time: act.chapter.time })),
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
  if (card.kind === "title")
    return t("story.title", { round: card.act.chapter.round, time: card.act.chapter.time });
  if (card.kind === "scene") return plainText(sentenceOf(card));
  return `${endingText(story.winner ?? "early")}. ${plainText(lastWords(story))}`;
}
