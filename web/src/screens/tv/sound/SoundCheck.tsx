import { useComputed } from "@preact/signals";
import { BellRing, Pointer, VolumeX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import type { Link } from "../../../platform/net/link";
import { enableSound, speaker } from "../../../platform/sound/speaker";
import "./SoundCheck.css";

/** Long enough to walk from the desk to the TV. */
const WAITS_FOR_A_TAP_MS = 60_000;
const SHOWN_MS = 5000;

const texts = words(
  {
    played: "Ses denemesi: çan çaldı",
    unheard: "Duymadıysan TV'nin sesini ve kablosunu kontrol et.",
    muted: "Ses denemesi: efektler kısık",
    raise: "Moderatör masasından efekt sesini açıp yeniden dene.",
    tap: "Ses denemesi için buraya dokun",
    why: "Tarayıcı, bir kez dokunulmadan ses çalmıyor.",
  },
  {
    played: "Sound test: the chime has played",
    unheard: "If you heard nothing, check the TV's volume and cable.",
    muted: "Sound test: effects are turned down",
    raise: "Raise the effects on the moderator's desk and try again.",
    tap: "Tap here for the sound test",
    why: "The browser plays no sound until it has been tapped once.",
  },
);

/** The TV's answer when the desk tests its sound: a chime, or a plea for the tap that allows one. */
export function SoundCheck({ link }: { link: Link }) {
  const asked = useComputed(() => link.view.value?.show?.sound_test).value;
  const [over, setOver] = useState<number>();
  const recent = asked && asked !== over && Math.abs(link.now() - asked) < WAITS_FOR_A_TAP_MS;
  return recent ? <Check key={asked} link={link} onOver={() => setOver(asked)} /> : null;
}

function Check({ link, onOver }: { link: Link; onOver(): void }) {
  const mixer = speaker.value;
  const muted = useComputed(() => link.view.value?.show?.sound.effects === 0).value;
  useEffect(() => {
    mixer?.play([[0, "chime"]]);
    const timer = setTimeout(onOver, mixer ? SHOWN_MS : WAITS_FOR_A_TAP_MS);
    return () => clearTimeout(timer);
  }, [mixer]);

  const say = texts();
  if (!mixer) {
    return (
      <button type="button" class="sound-check" onClick={enableSound}>
        <Pointer aria-hidden="true" />
        <strong>{say.tap}</strong> <span>{say.why}</span>
      </button>
    );
  }
  return (
    <p class="sound-check" role="status">
      {muted ? <VolumeX aria-hidden="true" /> : <BellRing aria-hidden="true" />}
      <strong>{muted ? say.muted : say.played}</strong> <span>{muted ? say.raise : say.unheard}</span>
    </p>
  );
}
