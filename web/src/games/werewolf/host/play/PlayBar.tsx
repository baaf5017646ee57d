import { Ban, ChartBarBig, Crosshair, FastForward, Gavel, Moon, RotateCcw, Sunrise } from "lucide-preact";
import type { PhaseView } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { AutopilotActions } from "../autopilot/AutopilotActions";
import { ClassicActions } from "../classic/ClassicActions";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ClosePhaseButton } from "./ClosePhaseButton";
import { NominateSheet } from "./NominateSheet";
import { StatusLine } from "./StatusLine";

const CLOSE_ICONS = {
  intro: Moon,
  night: Sunrise,
  morning: FastForward,
  shot: Crosshair,
  poll: ChartBarBig,
  vote: Gavel,
  revote: Gavel,
  verdict: FastForward,
  defence: Gavel,
  last_words: FastForward,
  waiting: FastForward,
};

/** The action bar from the first role to the final. `onGuide` brings the Game tab forward. */
export function PlayBar({ onGuide }: { onGuide(): void }) {
  const { view } = useWerewolfDesk();
  const phase = view.phase as PhaseView;
  return (
    <>
      <StatusLine phase={phase} />
      {view.clock && <ClockChips />}
      <div class="desk-actions" key={`${phase.id}:${view.extra}`}>
        {phase.autopilot ? (
          <AutopilotActions />
        ) : phase.name === "night" && phase.classic ? (
          <ClassicActions onStep={onGuide} />
        ) : (
          <Actions phase={phase} />
        )}
      </div>
    </>
  );
}

function Actions({ phase: { name } }: { phase: PhaseView }) {
  const desk = useWerewolfDesk();
  switch (name) {
    case "lobby":
    case "final": {
      const rematch = () =>
        desk.confirm({
          title: t("playBar.rematching.title"),
          body: t("playBar.rematching.body"),
          verb: t("playBar.rematching.verb"),
          command: { type: "rematch" },
        });
      return (
        <>
          <OtherGame />
          <Action kind="primary" icon={RotateCcw} label={t("playBar.rematch")} onClick={rematch} />
        </>
      );
    }
    case "discussion":
      return (
        <>
          <Action
            kind="stacked"
            icon={ChartBarBig}
            label={t("playBar.poll")}
            onClick={() => desk.send({ type: "open_poll" })}
          />
          <ClosePhaseButton kind="stacked" icon={Moon} label={t("playBar.sleep")} />
          <Action
            kind="primary"
            icon={Gavel}
            label={t("playBar.nominate")}
            onClick={() => desk.open(<NominateSheet />)}
          />
        </>
      );
    default: {
      const cancel = () =>
        desk.confirm({
          title: t("playBar.cancelling.title"),
          body: t("playBar.cancelling.body"),
          verb: t("playBar.cancelling.verb"),
          danger: true,
          command: { type: "cancel_vote" },
        });
      return (
        <>
          {(name === "poll" || name === "vote" || name === "revote") && (
            <Action kind="stacked" icon={Ban} label={t("playBar.cancel")} onClick={cancel} />
          )}
          <ClosePhaseButton
            icon={CLOSE_ICONS[name]}
            label={desk.view.extra_due ? t("playBar.toExtra") : t(`playBar.closes.${name}`)}
          />
        </>
      );
    }
  }
}
