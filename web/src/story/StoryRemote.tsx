import { Clapperboard, Download, Pause, Play, RotateCcw, SkipForward, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { words } from "../lang/language";
import { refusalTexts } from "../lang/refusals";
import type { Link } from "../net/link";
import type { Command, CutName, Refusal, Story } from "../protocol";
import { clockText } from "../ui/countdown";
import { type Playhead, useGlance, usePlayhead, useStory } from "./usePlayhead";
import { labels } from "./words/labels";
import "./StoryRemote.css";

const texts = words(
  {
    full: "Hikâyeyi oynat",
    highlights: "Özetini oynat",
    pause: "Durdur",
    resume: "Devam et",
    next: "Sonraki",
    restart: "Baştan",
    close: "Kapat",
    download: "Hikâyeyi indir",
  },
  {
    full: "Play the story",
    highlights: "Play the highlights",
    pause: "Pause",
    resume: "Resume",
    next: "Next",
    restart: "Restart",
    close: "Close",
    download: "Download the story",
  },
);

const CUTS: CutName[] = ["full", "highlights"];

type Order = (command: Command) => void;

/** The moderator's story controls: cuts with their running times, status line, playback and download. */
export function StoryRemote({ link }: { link: Link }) {
  const view = link.view.value;
  const fetched = useStory(link);
  const story = fetched?.value;
  const playhead = usePlayhead(link, story);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  if (!view?.final) return null;

  const order: Order = (command) => link.send(command).then(setRefusal);
  const download = (story: Story) =>
    import("./book/keepsake")
      .then(({ saveKeepsake }) => saveKeepsake(story))
      .then(
        () => setRefusal(null),
        () => setRefusal("unavailable"),
      );
  const fault = refusal ?? fetched?.refusal;
  return (
    <section class="story-remote" aria-label={labels().story}>
      <p class="story-status" role="status">
        {playhead ? statusOf(playhead) : !fetched ? labels().loading : view.show?.story && labels().over}
      </p>
      {playhead && <Controls playhead={playhead} cut={view.show?.story?.cut ?? "full"} order={order} />}
      {story && !playhead && <Cuts story={story} order={order} />}
      {fault && (
        <p class="refusal" role="alert">
          {refusalTexts()[fault]}
        </p>
      )}
      {story && (
        <Key onClick={() => download(story)}>
          <Download aria-hidden="true" /> {texts().download}
        </Key>
      )}
    </section>
  );
}

function statusOf({ script, card }: Playhead): string {
  const { chapter, title, over } = labels();
  return card.act ? `${chapter(card.act.place, script.acts.length)} · ${title(card.act.chapter)}` : over;
}

function Cuts({ story, order }: { story: Story; order: Order }) {
  return CUTS.map((name) => {
    const cut = story.cuts[name];
    const play = () => order({ type: "cue_story", cut: name, position: 0 });
    return (
      cut && (
        <Key key={name} primary={name === "full"} onClick={play}>
          {name === "full" ? <Play aria-hidden="true" /> : <Clapperboard aria-hidden="true" />}
          {texts()[name]} <span class="story-length">{runningTime(cut.length)}</span>
        </Key>
      )
    );
  });
}

function Controls({ playhead, cut, order }: { playhead: Playhead; cut: CutName; order: Order }) {
  const { script, card, paused, position } = playhead;
  const elapsed = useGlance(() => runningTime(position()), !paused);
  const cue = (position: number) => order({ type: "cue_story", cut, position });
  const next = script.cards.find(({ kind, start }) => kind !== "scene" && start > card.start);
  return (
    <>
      <p class="story-elapsed">
        <progress value={position()} max={script.length} aria-label={labels().story} />
        {elapsed} / {runningTime(script.length)}
      </p>
      <Key primary onClick={() => order({ type: "pause_story", paused: !paused })}>
        {paused ? <Play aria-hidden="true" /> : <Pause aria-hidden="true" />}
        {paused ? texts().resume : texts().pause}
      </Key>
      <div class="story-keys">
        <Key onClick={() => cue(0)}>
          <RotateCcw aria-hidden="true" /> {texts().restart}
        </Key>
        <Key onClick={() => cue(next?.start ?? script.length)}>
          <SkipForward aria-hidden="true" /> {texts().next}
        </Key>
        <Key onClick={() => order({ type: "close_story" })}>
          <X aria-hidden="true" /> {texts().close}
        </Key>
      </div>
    </>
  );
}

function Key({ primary, ...rest }: { primary?: boolean; onClick(): void; children: ComponentChildren }) {
  return <button type="button" class={primary ? "button primary" : "button"} {...rest} />;
}

const runningTime = (ms: number) => clockText(Math.floor(ms / 1000));
