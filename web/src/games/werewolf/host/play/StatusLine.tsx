import { words } from "../../../../platform/i18n/language";
import { useCountdown } from "../../../../platform/ui/countdown";
import type { PhaseView, View } from "../../../../protocol";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { hostPlays } from "../../../../screens/host/roster";
import { endings, phaseNames } from "../../terms";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    unknown: "Kimin seçtiği senden de gizli",
    timeUp: "Süre doldu, köy seni bekliyor",
    ready: (count: number): string => (count ? `${count} kişi henüz hazır değil` : "Herkes hazır"),
    pick: (count: number): string => (count ? `${count} kişi henüz seçmedi` : "Herkes seçti"),
    vote: (count: number): string => (count ? `${count} kişi henüz oy vermedi` : "Herkes oy verdi"),
  },
  {
    unknown: "Who has chosen is secret from you too",
    timeUp: "Time is up; the village waits for you",
    ready: (count) => (count ? `${count} not ready yet` : "Everyone is ready"),
    pick: (count) => (count ? `${count} yet to choose` : "Everyone has chosen"),
    vote: (count) => (count ? `${count} yet to vote` : "Everyone has voted"),
  },
);

const ASKED: Partial<Record<PhaseView["name"], "ready" | "pick" | "vote">> = {
  intro: "ready",
  night: "pick",
  shot: "pick",
  poll: "vote",
  vote: "vote",
  revote: "vote",
};

/** The clock, and how many are awaited. */
export function StatusLine({ phase }: { phase: PhaseView }) {
  const { link, view } = useWerewolfDesk();
  const clock = useCountdown(link);
  return (
    <ClockLine>
      {clock ? status(view, phase, clock.seconds === 0) : endings()[view.final?.winner ?? "early"]}
    </ClockLine>
  );
}

function status(view: View, phase: PhaseView, timeUp: boolean): string {
  if (phase.name === "night" && hostPlays(view)) return text().unknown;
  const asked = phase.name === "night" && phase.classic ? undefined : ASKED[phase.name];
  if (asked) return text()[asked](Object.keys(view.awaited ?? {}).length);
  return timeUp && phase.name === "discussion" ? text().timeUp : phaseNames()[phase.name];
}
