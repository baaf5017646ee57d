import { useComputed } from "@preact/signals";
import { Pause } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Link } from "../net/link";
import { SoundButton } from "../sound/SoundButton";
import { reducedMotion } from "../ui/motion";
import { useKeepInStep } from "./layer/useKeepInStep";
import { storyTitle } from "./stored";
import type { Playhead } from "./telling";
import { usePlayhead, useStory, useTelling } from "./usePlayhead";
import { labels } from "./words/labels";
import "./StoryLayer.css";

/** The last game's tale over the whole TV while the moderator plays it, and nothing otherwise. */
export function StoryLayer({ link }: { link: Link }) {
  const telling = useTelling(link);
  const playhead = usePlayhead(link, useStory(link)?.value);
  const scoreboard = useComputed(() => link.view.value?.show?.scoreboard).value;
  return telling && playhead && !scoreboard ? (
    <Theatre title={storyTitle(telling.kind)} playhead={playhead} />
  ) : null;
}

function Theatre({ title, playhead }: { title: string; playhead: Playhead }) {
  const { reel, slide, paused } = playhead;
  const stage = useRef<HTMLDivElement>(null);
  useKeepInStep(stage, playhead);
  // A slide that opens a chapter has its title in the picture, and so has every plain page.
  const chapter = !slide.opens && !reducedMotion.value && slide.chapter?.();
  return (
    <section class="story" aria-label={title}>
      <div class="story-card" key={slide.start} ref={stage}>
        {slide.draw(playhead)}
      </div>
      <header class="story-bar">
        <p class="story-place">
          {slide.place()}
          {chapter && <b> · {chapter}</b>}
        </p>
        <p class="story-paused" role="status">
          {paused && <Pause size="1em" fill="currentColor" aria-hidden="true" />}
          {paused && labels().paused}
        </p>
        <SoundButton />
      </header>
      <div class="story-progress" style={{ transform: `scaleX(${slide.end / reel.length})` }} />
    </section>
  );
}
