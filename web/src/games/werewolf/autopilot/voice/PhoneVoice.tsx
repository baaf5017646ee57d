import { Volume2, VolumeX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { allowSpeech, useHasVoice } from "../../../../platform/sound/narrator";
import { Lazy } from "../../../../platform/ui/Lazy";
import type { Phase } from "../../../../protocol";
import type { Seat } from "../../player/seat";
import { t } from "../locales";
import { phoneVoice } from "./choice";

const loadNarrator = () => import("./Narrator");

/** Every phone buzzes alike, whatever its role. */
const CALLS_FOR_EYES: Phase[] = ["intro", "night", "morning", "poll", "vote", "revote"];
const BUZZ_MS = 120;

/** With no moderator, the phone says when to look at it: with a buzz, and aloud if its holder wishes. */
export function PhoneVoice({ view, phase }: Seat) {
  const on = phoneVoice.on.value;
  useEffect(() => {
    if (CALLS_FOR_EYES.includes(phase.name)) navigator.vibrate?.(BUZZ_MS);
  }, [phase.id]);
  useEffect(() => {
    if (on) addEventListener("click", allowSpeech, { once: true });
  }, []);
  if (!on) return null;
  return <Lazy load={loadNarrator}>{({ Narrator }) => <Narrator view={view} phase={phase} />}</Lazy>;
}

export function VoiceSwitch() {
  const able = useHasVoice();
  const on = able && phoneVoice.on.value;
  const Icon = on ? Volume2 : VolumeX;
  return (
    <div class="phone-stack">
      <button
        type="button"
        class={on ? "button primary" : "button"}
        role="switch"
        aria-checked={on}
        disabled={!able}
        onClick={phoneVoice.toggle}
      >
        <Icon size={20} aria-hidden="true" />
        {t("voice.label")}
      </button>
      <small class="muted">{able ? t("voice.hint") : t("voice.none")}</small>
    </div>
  );
}
