import { Megaphone, Pause } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { isPaused } from "../../../platform/net/reading";
import { newsText } from "../player/scenes/news";
import type { Seat } from "../player/seat";
import { pauseCause, untoldNews } from "./lines";
import { t } from "./locales";

/** Who stopped the clock, and the way on if it is the players' to take. */
export function pauseNotice({ view }: Seat, link: Link) {
  if (!view.pausing || !isPaused(view)) return undefined;
  const resume = { label: t("pause.resume"), act: () => link.send({ type: "call_pause", paused: false }) };
  return {
    icon: Pause,
    children: pauseCause(view.pausing) ?? t("pause.plain"),
    action: view.card && view.pausing.resumable ? resume : undefined,
  };
}

/** With nobody to announce it: what led to this phase, unless its scene says so. */
export function useRecap({ view, phase }: Seat) {
  const [dismissed, setDismissed] = useState("");
  const told = phase.name === "discussion" || phase.name === "shot";
  const untold = untoldNews(view, phase);
  const key = `${phase.id}/${untold.length}`;
  if (!phase.autopilot || told || !untold.length || dismissed === key) return undefined;
  const children = untold.map(newsText).join(". ");
  return { icon: Megaphone, children, onDismiss: () => setDismissed(key) };
}
