import { Volume2, VolumeX } from "lucide-preact";
import { words } from "../i18n/language";
import { disableSound, enableSound, speaker } from "./speaker";
import "./SoundButton.css";

const text = words(
  { enable: "Sesi etkinleştir", disable: "Sesi kapat" },
  { enable: "Enable sound", disable: "Turn sound off" },
);

export function SoundButton() {
  return speaker.value ? (
    <button
      type="button"
      class="button quiet sound-button"
      aria-label={text().disable}
      onClick={disableSound}
    >
      <Volume2 size="1.3em" aria-hidden="true" />
    </button>
  ) : (
    <button type="button" class="button sound-button" onClick={enableSound}>
      <VolumeX size="1.3em" aria-hidden="true" />
      {text().enable}
    </button>
  );
}
