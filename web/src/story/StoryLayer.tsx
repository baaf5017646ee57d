import { useComputed } from "@preact/signals";
import { Pause } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Link } from "../net/link";
import { SoundButton } from "../sound/SoundButton";
import { reducedMotion } from "../ui/motion";
import { Ending } from "./layer/Ending";
import { PlainPage } from "./layer/PlainPage";
import { ScenePlay } from "./layer/ScenePlay";
import { Title } from "./layer/Title";
import { useKeepInStep } from "./layer/useKeepInStep";
import { type Playhead, usePlayhead, useStory } from "./usePlayhead";
import { labels } from "./words/labels";
import "./StoryLayer.css";

/** The story over the whole TV while the moderator plays it, and nothing otherwise. */
export function StoryLayer({ link }: { link: Link }) {
  const playhead = usePlayhead(link, useStory(link)?.value);
  const scoreboard = useComputed(() => link.view.value?.show?.scoreboard).value;
  return playhead && !scoreboard ? <Theatre playhead={playhead} /> : null;
}

function Theatre({ playhead }: { playhead: Playhead }) {
  const { script, card, paused } = playhead;
  const stage = useRef<HTMLDivElement>(null);
  useKeepInStep(stage, playhead);
  return (
    <section class="story" aria-label={labels().story}>
      <div class="story-card" key={card.start} ref={stage}>
        <Showing playhead={playhead} />
      </div>
      <header class="story-bar">
        <p class="story-place">
          {card.act ? labels().chapter(card.act.place, script.acts.length) : labels().over}
          {card.kind === "scene" && !reducedMotion.value && <b> · {labels().title(card.act.chapter)}</b>}
        </p>
        <p class="story-paused" role="status">
          {paused && <Pause size="1em" fill="currentColor" aria-hidden="true" />}
          {paused && labels().paused}
        </p>
        <SoundButton />
      </header>
      <div class="story-progress" style={{ transform: `scaleX(${card.end / script.length})` }} />
    </section>
  );
}

function Showing({ playhead }: { playhead: Playhead }) {
  const { card } = playhead;
  if (card.kind === "ending") return <Ending playhead={playhead} />;
  if (reducedMotion.value) return <PlainPage act={card.act} now={card.start} />;
  return card.kind === "title" ? <Title chapter={card.act.chapter} /> : <ScenePlay card={card} />;
}
