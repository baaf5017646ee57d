import { FastForward, RotateCcw, SlidersHorizontal } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { hostPlays } from "../../../../screens/host/roster";
import { ClosePhaseButton } from "../play/ClosePhaseButton";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { t } from "./locales";

/** A host who plays cannot hurry a phase. At the final, one tap deals the next game. */
export function AutopilotActions() {
  const desk = useWerewolfDesk();
  if (!desk.view.final)
    return hostPlays(desk.view) ? null : <ClosePhaseButton icon={FastForward} label={t("bar.skip")} />;
  const toLobby = () => desk.send({ type: "rematch" });
  const again = async () => (await toLobby()) && desk.send({ type: "start" });
  return (
    <>
      <OtherGame />
      <Action kind="stacked" icon={SlidersHorizontal} label={t("bar.lobby")} onClick={toLobby} />
      <Action kind="primary" icon={RotateCcw} label={t("bar.again")} onClick={again} />
    </>
  );
}
