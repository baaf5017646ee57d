import { Volume2, VolumeX } from "lucide-preact";
import { t } from "../locales";
import { disableSound, enableSound, speaker } from "./speaker";
import "./SoundButton.css";

export function SoundButton() {
  return speaker.value ? (
    <button
      type="button"
      class="button quiet sound-button"
      aria-label={t("soundButton.disable")}
      onClick={disableSound}
    >
      <Volume2 size="1.3em" aria-hidden="true" />
    </button>
  ) : (
    <button type="button" class="button sound-button" onClick={enableSound}>
      <VolumeX size="1.3em" aria-hidden="true" />
      {t("soundButton.enable")}
    </button>
  );
}
