import { Ban, ChartBarBig, Crosshair, FastForward, Gavel, Moon, RotateCcw, Sunrise } from "lucide-preact";
import { tonedWords } from "../../../../platform/i18n/wording";
import type { PhaseView } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { ClassicActions } from "../classic/ClassicActions";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ClosePhaseButton } from "./ClosePhaseButton";
import { NominateSheet } from "./NominateSheet";
import { StatusLine } from "./StatusLine";
import "../../../../screens/host/play/bar.css";

const text = tonedWords(
  (either) => ({
    closes: {
      intro: "Geceyi başlat",
      night: "Geceyi bitir",
      morning: "Devam et",
      shot: "Atışı bitir",
      poll: "Oylamayı bitir",
      vote: "Oylamayı bitir",
      revote: "Oylamayı bitir",
      verdict: "Devam et",
    },
    toExtra: "Ek süreye geç",
    poll: "Serbest oylama",
    sleep: "Geceye geç",
    nominate: "Aday göster",
    cancel: "İptal et",
    cancelling: {
      title: "Oylama iptal edilsin mi?",
      body: either(
        "Verilen oylar silinir, kimse asılmaz ve tartışma kaldığı yerden sürer.",
        "Verilen oylar silinir, kimse sürgün edilmez ve tartışma kaldığı yerden sürer.",
      ),
      verb: "Oylamayı iptal et",
    },
    rematch: "Aynı ekiple yeni oyun",
    rematching: {
      title: "Yeni oyuna geçilsin mi?",
      body: "Herkes yerinde kalır, puanlar saklanır. Roller silinir ve bu oyunun hikâyesi perdeden kalkar.",
      verb: "Lobiye dön",
    },
  }),
  (either) => ({
    closes: {
      intro: "Begin the night",
      night: "End the night",
      morning: "Go on",
      shot: "End the shot",
      poll: "End the vote",
      vote: "End the vote",
      revote: "End the vote",
      verdict: "Go on",
    },
    toExtra: "Go to extra time",
    poll: "Free vote",
    sleep: "Go to night",
    nominate: "Nominate",
    cancel: "Cancel vote",
    cancelling: {
      title: "Cancel the vote?",
      body: either(
        "The votes are dropped, nobody hangs, and the discussion picks up where it stopped.",
        "The votes are dropped, nobody is banished, and the discussion picks up where it stopped.",
      ),
      verb: "Cancel the vote",
    },
    rematch: "New game, same crowd",
    rematching: {
      title: "Move on to a new game?",
      body: "Everyone keeps their place and their points. The roles are dropped, and this game's story leaves the stage.",
      verb: "Back to the lobby",
    },
  }),
);

const CLOSE_ICONS = {
  intro: Moon,
  night: Sunrise,
  morning: FastForward,
  shot: Crosshair,
  poll: ChartBarBig,
  vote: Gavel,
  revote: Gavel,
  verdict: FastForward,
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
        {phase.name === "night" && phase.classic ? (
          <ClassicActions onStep={onGuide} />
        ) : (
          <Actions phase={phase} />
        )}
      </div>
    </>
  );
}

function Actions({ phase: { name } }: { phase: PhaseView }) {
  const t = text();
  const desk = useWerewolfDesk();
  switch (name) {
    case "lobby":
    case "final": {
      const rematch = () => desk.confirm({ ...t.rematching, command: { type: "rematch" } });
      return (
        <>
          <OtherGame />
          <Action kind="primary" icon={RotateCcw} label={t.rematch} onClick={rematch} />
        </>
      );
    }
    case "discussion":
      return (
        <>
          <Action
            kind="stacked"
            icon={ChartBarBig}
            label={t.poll}
            onClick={() => desk.send({ type: "open_poll" })}
          />
          <ClosePhaseButton kind="stacked" icon={Moon} label={t.sleep} />
          <Action
            kind="primary"
            icon={Gavel}
            label={t.nominate}
            onClick={() => desk.open(<NominateSheet />)}
          />
        </>
      );
    default: {
      const cancel = () => desk.confirm({ ...t.cancelling, danger: true, command: { type: "cancel_vote" } });
      return (
        <>
          {(name === "poll" || name === "vote" || name === "revote") && (
            <Action kind="stacked" icon={Ban} label={t.cancel} onClick={cancel} />
          )}
          <ClosePhaseButton
            icon={CLOSE_ICONS[name]}
            label={desk.view.extra_due ? t.toExtra : t.closes[name]}
          />
        </>
      );
    }
  }
}
