import { ChevronLeft, ChevronRight, Eye, Pointer, Sunrise } from "lucide-preact";
import type { Call } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { t } from "../locales";
import { ClosePhaseButton } from "../play/ClosePhaseButton";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ResultCard } from "./ResultCard";
import { callName, missedLine, owedResult, stepsOf, turnName, unrecorded } from "./steps";
import { TargetSheet } from "./TargetSheet";

/** The one next thing to do in a classic night. */
export function ClassicActions({ onStep }: { onStep(): void }) {
  const desk = useWerewolfDesk();
  const { calls, turns, step, turn, goTo } = stepsOf(desk);
  const call = turn?.call;
  const following = turns[step];

  const turnTo = (next: number) => {
    goTo(next);
    onStep();
  };
  const record = ({ id }: Call) => desk.open(<TargetSheet id={id} />);
  const showResult = async ({ id }: Call) => {
    const command = { type: "show_result", call: id } as const;
    const missed = calls.filter((one) => unrecorded(one) && !one.asks);
    const warning = missedLine(missed);
    const drawn = missed.length
      ? desk.confirm({
          title: t("classicActions.title"),
          body: t("classicActions.body"),
          warning,
          verb: t("classicActions.show"),
          command,
        })
      : desk.send(command);
    if (await drawn) desk.open(<ResultCard id={id} />);
  };

  const nextThing = () => {
    if (step > turns.length) return <ClosePhaseButton icon={Sunrise} label={t("classicActions.end")} />;
    if (call && unrecorded(call)) {
      return (
        <Action
          kind="primary"
          icon={Pointer}
          label={t("classicActions.record")}
          onClick={() => record(call)}
        />
      );
    }
    if (turn && owedResult(turn)) {
      const missed = turn.call.asks === "last" && calls.find(unrecorded);
      if (missed) {
        const label = t("classicActions.first", { name: callName(missed) });
        return <Action kind="primary" icon={Pointer} label={label} onClick={() => record(missed)} />;
      }
      return (
        <Action
          kind="primary"
          icon={Eye}
          label={t("classicActions.show")}
          onClick={() => showResult(turn.call)}
        />
      );
    }
    const label = t("classicActions.next", {
      name: following ? turnName(following) : t("classicActions.dawn"),
    });
    return <Action kind="primary" icon={ChevronRight} label={label} onClick={() => turnTo(step + 1)} />;
  };

  return (
    <>
      <Action
        kind="stacked"
        icon={ChevronLeft}
        label={t("classicActions.back")}
        disabled={!step}
        onClick={() => turnTo(step - 1)}
      />
      {nextThing()}
      <div key={step} class="desk-tap-guard" />
    </>
  );
}
