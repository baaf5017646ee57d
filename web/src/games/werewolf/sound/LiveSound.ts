import { useEffect } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { AnyView } from "../../../platform/net/view";
import type { Cue } from "../../../platform/sound/effects";
import type { Cut, Mixer } from "../../../platform/sound/mixer";
import { useCountdown } from "../../../platform/ui/countdown";
import type { Phase } from "../../../protocol";
import type { WerewolfLink } from "../view";
import { liveCues } from "./liveCues";

const LAST_SECONDS = 5;
/** Two hundred votes at once should patter, not roar. */
const PEBBLE_GAP_MS = 120;
/** Nobody has anything to hurry in these. */
const ANNOUNCEMENTS: Phase[] = ["morning", "verdict"];
const WAIT_AT_ZERO: Phase[] = ["intro", "discussion"];

/** The sounds of Vampir Köylü as it is played. */
export function LiveSound({ link, mixer }: { link: WerewolfLink; mixer: Mixer }) {
  const phase = link.view.value?.phase;
  const night = phase?.name === "night";
  useEffect(() => followNews(link, mixer, liveCues), [link, mixer]);
  useEffect(() => (night ? mixer.playNight() : undefined), [night, mixer]);

  const clock = useCountdown(link);
  const seconds = clock && !clock.paused && phase && !ANNOUNCEMENTS.includes(phase.name) ? clock.seconds : 0;
  useEffect(() => {
    if (!phase || seconds < 1 || seconds > LAST_SECONDS) return;
    mixer.play([[0, "tick"]]);
    if (seconds > 1 || !WAIT_AT_ZERO.includes(phase.name)) return;
    const deadline = link.view.peek()?.clock?.deadline ?? 0;
    const cut = mixer.play([[Math.max(0, deadline - link.now()), "time"]]);
    return () => link.now() < deadline && cut();
  }, [seconds, mixer]);
  return null;
}

/** The first view, and the first after a lost connection, hold old news: they are compared with nothing. */
export function followNews<V extends AnyView>(
  link: Link<V>,
  mixer: Mixer,
  cuesOf: (before: V, after: V) => Cue[],
): () => void {
  let before: V | null = null;
  let pebbleAt = 0;
  let cut: Cut | undefined;
  const stopViews = link.view.subscribe((view) => {
    const cues = before && view ? cuesOf(before, view) : [];
    before = view;
    if (cues[0]?.[1] === "pebble") {
      if (performance.now() - pebbleAt < PEBBLE_GAP_MS) return;
      pebbleAt = performance.now();
    }
    if (cues.length) cut = mixer.play(cues);
  });
  const stopOutages = link.online.subscribe((online) => {
    if (!online) before = null;
  });
  return () => {
    stopViews();
    stopOutages();
    cut?.();
  };
}
