import { Drama, FastForward, RotateCcw } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { HoldButton } from "../../../../screens/host/play/HoldButton";
import { hostPlays } from "../../../../screens/host/roster";
import { hourOf } from "../parts/words";
import { phaseOf } from "../view";
import { t } from "./locales";
import { NextGame } from "./NextGame";
import { useCompere } from "./useCompere";

/** The action bar from the gathering to the end. Between the two, the hall needs none of it. */
export function PlayBar() {
  const { view } = useCompere();
  const phase = phaseOf(view);
  return (
    <>
      <ClockLine>{phase.name === "gathering" ? t("bar.gathering") : hourOf(phase)}</ClockLine>
      {view.clock && <ClockChips />}
      <div class="desk-actions" key={`${phase.id}:${view.extra}`}>
        <NextAction />
      </div>
    </>
  );
}

function NextAction() {
  const desk = useCompere();
  const { view } = desk;
  const command = { type: "close_phase", extra: view.extra === true } as const;
  const choose = () =>
    desk.open(
      <DeskSheet title={t("next.title")}>
        <NextGame />
      </DeskSheet>,
    );
  switch (view.phase?.name) {
    case "gathering":
      return <HoldButton icon={Drama} label={t("bar.deal")} body={t("bar.dealing")} command={command} />;
    case "final":
      return (
        <>
          <OtherGame />
          <Action kind="primary" icon={RotateCcw} label={t("next.title")} onClick={choose} />
        </>
      );
    default:
      return hostPlays(view) ? null : (
        <HoldButton icon={FastForward} label={t("bar.skip")} body={t("bar.skipping")} command={command} />
      );
  }
}
