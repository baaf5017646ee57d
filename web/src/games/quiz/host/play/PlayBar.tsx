import { ArrowRight, Eye, ListOrdered, RotateCcw, Shapes, Trophy } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { HoldButton } from "../../../../screens/host/play/HoldButton";
import { useDesk } from "../../../../screens/host/useDesk";
import { kindOf } from "../../kinds";
import { t } from "../locales";
import { useDeskQuiz } from "../useDeskQuiz";
import { status } from "./status";

/** The action bar from the first question to the final. */
export function PlayBar() {
  const quiz = useDeskQuiz();
  return (
    <>
      <ClockLine>{status(quiz)}</ClockLine>
      {quiz.clock && <ClockChips />}
      <div class="desk-actions" key={quiz.phase.id}>
        <NextAction />
      </div>
    </>
  );
}

function NextAction() {
  const desk = useDesk();
  const { phase, bill, asked, solution } = useDeskQuiz();
  const command = { type: "advance" } as const;
  // It names the phase that the button was drawn in, so two taps or two hosts end only that one.
  const advance = () => desk.send(command, phase.id);
  switch (phase.name) {
    case "reading":
      return (
        <Action
          kind="primary"
          icon={Shapes}
          label={kindOf(asked ?? {}).unannounced ? t("playBar.open") : t("playBar.start")}
          onClick={advance}
        />
      );
    case "question": {
      const loss = bill.rules.mode === "survival" ? t("playBar.closingSurvival") : t("playBar.closing");
      const body = asked?.scored ? loss : t("playBar.closingUnscored");
      return <HoldButton icon={Eye} label={t("playBar.close")} body={body} command={command} />;
    }
    case "slide":
      return <Action kind="primary" icon={ArrowRight} label={t("playBar.onward")} onClick={advance} />;
    case "answer":
    case "board": {
      const onward =
        phase.name === "answer" && solution?.board
          ? { icon: ListOrdered, label: t("playBar.board") }
          : { icon: ArrowRight, label: t("playBar.next") };
      return (
        <Action
          kind="primary"
          {...(solution?.last
            ? { icon: Trophy, label: bill.scored ? t("playBar.podium") : t("playBar.finish") }
            : onward)}
          onClick={advance}
        />
      );
    }
    default: {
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
  }
}
