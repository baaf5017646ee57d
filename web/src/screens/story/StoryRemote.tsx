import { Clapperboard, Pause, Play, RotateCcw, SkipForward, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import type { Link } from "../../platform/net/link";
import { clockText } from "../../platform/ui/countdown";
import type { Command, CutName, Playback, Refusal } from "../../protocol";
import { DownloadStory } from "./DownloadStory";
import { storyTitle } from "./labels";
import { t } from "./locales";
import type { Playhead, Tale } from "./storyteller";
import { partOfTale, usePlayhead, useStory, useStoryteller } from "./usePlayhead";
import { useSampled } from "./useSampled";
import "./StoryRemote.css";

const CUTS: CutName[] = ["full", "highlights"];

type Send = (command: Command) => void;

/** The moderator's controls for the last game's tale: cuts with their running times, playback and download. */
export function StoryRemote({ link }: { link: Link }) {
  const { story: playback, game } = link.view.value?.show ?? {};
  const storyteller = useStoryteller(link);
  const fetched = useStory(link);
  const tale = fetched?.value;
  const playhead = usePlayhead(link, tale);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [part, setPart] = useState(0);
  if (!storyteller || !game) return null;

  const [say, title] = [storyteller.labels(), storyTitle(storyteller.kind)];
  const send: Send = (command) => link.send(command).then(setRefusal);
  const fault = refusal ?? fetched?.refusal;
  return (
    <section class="story-remote" aria-label={title}>
      <p class="story-status" role="status">
        {playhead ? statusOf(playhead) : !fetched ? say.loading : playback && say.over}
      </p>
      {playhead && playback && <Controls title={title} playhead={playhead} playback={playback} send={send} />}
      {tale?.parts && !playhead && (
        <label class="story-parts">
          {tale.parts.legend()}
          <select class="field" value={part} onChange={(event) => setPart(Number(event.currentTarget.value))}>
            <option value={0}>{t("storyRemote.all")}</option>
            {tale.parts.list.map(({ title }, place) => (
              <option key={place} value={place + 1}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {tale && !playhead && <Cuts tale={tale} part={part} send={send} />}
      {fault && (
        <p class="refusal" role="alert">
          {refusalTexts()[fault]}
        </p>
      )}
      {tale && <DownloadStory game={game} kind={storyteller.kind} />}
    </section>
  );
}

const statusOf = ({ slide }: Playhead) =>
  slide.chapter ? `${slide.place()} · ${slide.chapter()}` : slide.place();

function Cuts({ tale, part, send }: { tale: Tale; part: number; send: Send }) {
  return CUTS.map((name) => {
    const cut = partOfTale(tale, part).cuts[name];
    const play = () => send({ type: "cue_story", cut: name, part, position: 0 });
    return (
      cut && (
        <Key key={name} primary={name === "full"} onClick={play}>
          {name === "full" ? <Play aria-hidden="true" /> : <Clapperboard aria-hidden="true" />}
          {cut.label()} <span class="story-length">{runningTime(cut.length)}</span>
        </Key>
      )
    );
  });
}

function Controls(props: { title: string; playhead: Playhead; playback: Playback; send: Send }) {
  const { title, playhead, playback, send } = props;
  const { cut, part } = playback;
  const { reel, slide, paused, position } = playhead;
  const elapsed = useSampled(() => runningTime(position()), !paused);
  const cue = (position: number) => send({ type: "cue_story", cut, part, position });
  const next = reel.slides.find(({ opens, start }) => opens && start > slide.start);
  return (
    <>
      <p class="story-elapsed">
        <progress value={position()} max={reel.length} aria-label={title} />
        {elapsed} / {runningTime(reel.length)}
      </p>
      <Key primary onClick={() => send({ type: "pause_story", paused: !paused })}>
        {paused ? <Play aria-hidden="true" /> : <Pause aria-hidden="true" />}
        {paused ? t("storyRemote.resume") : t("storyRemote.pause")}
      </Key>
      <div class="story-keys">
        <Key onClick={() => cue(0)}>
          <RotateCcw aria-hidden="true" /> {t("storyRemote.restart")}
        </Key>
        <Key onClick={() => cue(next?.start ?? reel.length)}>
          <SkipForward aria-hidden="true" /> {t("storyRemote.next")}
        </Key>
        <Key onClick={() => send({ type: "close_story" })}>
          <X aria-hidden="true" /> {t("storyRemote.close")}
        </Key>
      </div>
    </>
  );
}

function Key({ primary, ...rest }: { primary?: boolean; onClick(): void; children: ComponentChildren }) {
  return <button type="button" class={primary ? "button primary" : "button"} {...rest} />;
}

const runningTime = (ms: number) => clockText(Math.floor(ms / 1000));
