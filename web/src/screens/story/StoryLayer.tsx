import { useComputed } from "@preact/signals";
import { Pause } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import { SoundButton } from "../../platform/sound/SoundButton";
import { reducedMotion } from "../../platform/ui/motion";
import { t } from "../locales";
import { storyTitle } from "./labels";
import type { Playhead } from "./storyteller";
import { useKeepInStep } from "./useKeepInStep";
import { usePlayhead, useStory, useStoryteller } from "./usePlayhead";
import "./StoryLayer.css";

/** The last game's tale over the whole TV while the moderator plays it, and nothing otherwise. */
export function StoryLayer({ link }: { link: Link }) {
  const storyteller = useStoryteller(link);
  const playhead = usePlayhead(link, useStory(link)?.value);
  const covered = useComputed(() => link.view.value?.show?.scoreboard || link.view.value?.show?.season).value;
  return storyteller && playhead && !covered ? (
    <Theatre title={storyTitle(storyteller.kind)} playhead={playhead} />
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
          {paused && t("storyLabels.paused")}
        </p>
        <SoundButton />
      </header>
      <div class="story-progress" style={{ transform: `scaleX(${slide.end / reel.length})` }} />
    </section>
  );
}
