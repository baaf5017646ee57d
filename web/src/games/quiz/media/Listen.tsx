import { Pause, Volume2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { shownMedia } from "../../../platform/media/shown";
import type { PlayedClip } from "../../../protocol";
import { t } from "./locales";

/** Plays a question's sound on a phone that stands in for the TV. Nothing is fetched before the tap. */
export function Listen({ clip }: { clip: PlayedClip }) {
  const audio = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<"play" | "pause" | "retry">("play");
  const toggle = () => {
    const player = audio.current;
    if (state === "pause") return player?.pause();
    if (player?.error) player.load();
    // A failure is told by the element's own event.
    player?.play().catch(() => {});
  };
  return (
    <button type="button" class="button quiz-listen" onClick={toggle}>
      {state === "pause" ? <Pause aria-hidden="true" /> : <Volume2 aria-hidden="true" />}
      {t(`listen.${state}`)}
      {/* biome-ignore lint/a11y/useMediaCaption: the host's own upload, of which we have no text */}
      <audio
        ref={audio}
        preload="none"
        src={shownMedia(clip.key, "small")}
        onPlay={() => setState("pause")}
        onPause={({ currentTarget }) => setState(currentTarget.error ? "retry" : "play")}
        onError={() => setState("retry")}
      />
    </button>
  );
}
