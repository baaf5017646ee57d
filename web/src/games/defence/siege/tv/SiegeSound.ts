import { useEffect, useRef } from "preact/hooks";
import type { Link } from "../../../../platform/net/link";
import type { Cue } from "../../../../platform/sound/effects";
import type { Mixer } from "../../../../platform/sound/mixer";
import { useCountdown } from "../../../../platform/ui/countdown";
import { playBar } from "../../sound/music/bar";
import { HOME, SETTINGS } from "../../sound/music/makams";
import { type Mood, PIECES } from "../../sound/music/pieces";
import { LAST_SECONDS, podiumCues } from "../parts/timing";
import { asSiege } from "../view";
import { hasBoss, type News, useNews } from "./news";

const CUES: Record<News["kind"], Cue[]> = {
  wave: [[0, "toll"]],
  boss: [[0, "curse"]],
  fall: [
    [0, "claw"],
    [300, "gavel"],
  ],
  lead: [[0, "honour"]],
};

/** The game's music and the news, at the desk's levels. */
export function SiegeSound({ link, mixer }: { link: Link; mixer: Mixer }) {
  const view = asSiege(link.view.value);
  const { phase, siege, podium = [] } = view;
  const clock = useCountdown(link);
  const running = clock?.paused === false;

  const mood = useRef<Mood>("calm");
  mood.current = phase?.name !== "wave" ? "calm" : hasBoss(view) ? "boss" : "battle";
  const setting = SETTINGS[siege?.rules.map ?? ""] ?? HOME;
  useEffect(() => {
    if (running) return mixer.playMusic((outlet, bar) => playBar(outlet, PIECES[mood.current], setting, bar));
  }, [running, setting, mixer]);

  const news = useNews(link);
  useEffect(() => {
    if (news && running) mixer.play(CUES[news.kind]);
  }, [news, mixer]);

  const last = running && clock.seconds <= LAST_SECONDS && clock.seconds;
  useEffect(() => {
    if (last) mixer.play([[0, "tick"]]);
  }, [last, mixer]);

  // A podium that stood before the sound was on has no fanfare.
  const opened = useRef(phase?.id).current;
  useEffect(() => {
    if (phase?.name === "final" && phase.id !== opened) return mixer.play(podiumCues(podium));
  }, [phase?.id, mixer]);
  return null;
}
