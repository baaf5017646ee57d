import { useComputed } from "@preact/signals";
import { BellRing, Pointer, VolumeX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { enableSound, speaker } from "../../../platform/sound/speaker";
import { t } from "../locales";
import "./SoundCheck.css";

/** Long enough to walk from the desk to the TV. */
const WAITS_FOR_A_TAP_MS = 60_000;
const SHOWN_MS = 5000;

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

  if (!mixer) {
    return (
      <button type="button" class="sound-check" onClick={enableSound}>
        <Pointer aria-hidden="true" />
        <strong>{t("soundCheck.tap")}</strong> <span>{t("soundCheck.why")}</span>
      </button>
    );
  }
  return (
    <p class="sound-check" role="status">
      {muted ? <VolumeX aria-hidden="true" /> : <BellRing aria-hidden="true" />}
      <strong>{muted ? t("soundCheck.muted") : t("soundCheck.played")}</strong>{" "}
      <span>{muted ? t("soundCheck.raise") : t("soundCheck.unheard")}</span>
    </p>
  );
}
