import { useLayoutEffect } from "preact/hooks";
import { endings } from "../lang/terms";
import { type Card, lastWords, type Script, sentenceOf } from "../story/script";
import type { Playhead } from "../story/usePlayhead";
import { labels } from "../story/words/labels";
import { plainText } from "../story/words/sentence";
import { reducedMotion } from "../ui/motion";
import type { Cue } from "./effects";
import type { Mixer } from "./mixer";
import { narrate } from "./narrator";
import { plainCues, storyCues } from "./storyCues";

/** A cue takes a moment to reach the TV. Anything older is left out, as on a TV that joins mid-scene. */
const LATE_MS = 400;
/** A sentence that was cut off is read again only if there is time for it. */
const TIME_TO_SPEAK_MS = 2000;

/** Every control changes the cue, and so cuts whatever is sounding. */
export function useStorySound(playhead: Playhead, mixer: Mixer, narration: boolean): void {
  const { script, card, cue, paused, position } = playhead;
  const plain = reducedMotion.value;

  useLayoutEffect(() => {
    if (paused) return;
    const elapsed = position() - card.start;
    const cues = plain ? plainCues(card) : storyCues(card, script.story);
    const coming = cues.filter(([after]) => after >= elapsed - LATE_MS);
    return mixer.play(coming.map(([after, effect]): Cue => [Math.max(0, after - elapsed), effect]));
  }, [card, cue, plain, mixer]);

  const night = !paused && !plain && card.act?.chapter.time === "night";
  useLayoutEffect(() => (night ? mixer.playNight() : undefined), [night, cue, mixer]);

  useLayoutEffect(() => {
    const left = card.end - position();
    if (narration && !paused && left > TIME_TO_SPEAK_MS) return narrate(spoken(card, script), left / 1000);
  }, [card, cue, narration]);
}

function spoken(card: Card, { story }: Script): string {
  if (card.kind === "title") return labels().title(card.act.chapter);
  if (card.kind === "scene") return plainText(sentenceOf(card));
  return `${endings()[story.winner ?? "early"]}. ${plainText(lastWords(story))}`;
}
