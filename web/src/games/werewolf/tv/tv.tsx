import { useComputed } from "@preact/signals";
import type { Mixer } from "../../../platform/sound/mixer";
import type { PhaseView, View } from "../../../protocol";
import { HourTab } from "../../../screens/tv/frame/TopBar";
import type { TvPart } from "../../../screens/tv/tvPart";
import { skyOf } from "../art/sky";
import { TvVoice } from "../autopilot/voice/TvVoice";
import { LiveSound } from "../sound/LiveSound";
import { phaseTitle } from "../terms";
import type { WerewolfLink } from "../view";
import { Primer, useLesson } from "./layers/Primer";
import { t } from "./locales";
import { Moment } from "./moments/Moment";
import { useMoment } from "./moments/useMoment";
import { Scene } from "./scenes/Scene";

const LAST_SECONDS = 10;

export const tv: TvPart<View> = {
  sky: (view) => skyOf(view.phase?.name ?? "lobby", view.final?.winner),
  hurryFrom: ({ phase }) => (phase?.name === "morning" || phase?.name === "verdict" ? 0 : LAST_SECONDS),
  Hour,
  Scene,
  Sound,
  useLayer,
};

export function Sound({ link, mixer }: { link: WerewolfLink; mixer: Mixer }) {
  return (
    <>
      <LiveSound link={link} mixer={mixer} />
      <TvVoice link={link} />
    </>
  );
}

function useLayer(link: WerewolfLink) {
  const lesson = useLesson(link, useComputed(() => link.view.value?.show?.primer ?? null).value);
  const moment = useMoment(link);
  if (lesson) return <Primer lesson={lesson} />;
  return moment && <Moment key={moment.index} link={link} news={moment} />;
}

function Hour({ link }: { link: WerewolfLink }) {
  const phase = useComputed(() => link.view.value?.phase).value;
  const houses = Object.values(useComputed(() => link.view.value?.houses).value ?? {});
  const living = t("tv.living", { alive: houses.filter((house) => house.alive).length, all: houses.length });
  return phase ? <HourTab title={hourOf(phase)} aside={living} /> : null;
}

function hourOf(phase: PhaseView): string {
  const { name, round } = phase;
  if (name === "night") return t("tv.night", { round });
  if (name === "intro" || name === "final") return phaseTitle(phase);
  return `${t("tv.day", { round })} · ${phaseTitle(phase)}`;
}
