import { useCountdown } from "../../../../platform/ui/countdown";
import type { PhaseView, View } from "../../../../protocol";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { hostPlays } from "../../../../screens/host/roster";
import { endingText, phaseName } from "../../terms";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";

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
      {clock ? status(view, phase, clock.seconds === 0) : endingText(view.final?.winner ?? "early")}
    </ClockLine>
  );
}

function status(view: View, phase: PhaseView, timeUp: boolean): string {
  if (phase.name === "night" && hostPlays(view)) return t("statusLine.unknown");
  const asked = phase.name === "night" && phase.classic ? undefined : ASKED[phase.name];
  const unable = (member: string) =>
    asked === "vote" && view.voteless?.includes(view.members?.[member]?.seat ?? "");
  const count = Object.keys(view.awaited ?? {}).filter((member) => !unable(member)).length;
  if (asked) return t(`statusLine.${asked}`, { count });
  if (phase.name === "discussion" && phase.autopilot) return t("statusLine.ready", { count });
  return timeUp && phase.name === "discussion" ? t("statusLine.timeUp") : phaseName(phase.name);
}
