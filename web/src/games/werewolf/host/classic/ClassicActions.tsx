import { ChevronLeft, ChevronRight, Eye, Pointer, Sunrise } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Call } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { ClosePhaseButton } from "../play/ClosePhaseButton";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ResultCard } from "./ResultCard";
import { callName, missedLine, owedResult, stepsOf, unrecorded } from "./steps";
import { TargetSheet } from "./TargetSheet";

const text = words(
  {
    back: "Önceki",
    next: (name: string) => `Sıradaki: ${name}`,
    dawn: "Şafak",
    record: "Hedefi kaydet",
    show: "Sonucu göster",
    end: "Geceyi bitir",
    title: "Sonuç şimdi gösterilsin mi?",
    body: "Sonuç gösterilince, dayandığı seçimler bir daha değişmez.",
  },
  {
    back: "Back",
    next: (name) => `Next: ${name}`,
    dawn: "Dawn",
    record: "Record the target",
    show: "Show the result",
    end: "End the night",
    title: "Show the result now?",
    body: "Once a result is shown, the picks it rests on can no longer change.",
  },
);

/** The one next thing to do in a classic night. */
export function ClassicActions({ onStep }: { onStep(): void }) {
  const t = text();
  const desk = useWerewolfDesk();
  const { calls, step, call, goTo } = stepsOf(desk);
  const following = calls[step];

  const turnTo = (next: number) => {
    goTo(next);
    onStep();
  };
  const showResult = async ({ id }: Call) => {
    const command = { type: "show_result", call: id } as const;
    const missed = calls.filter((one) => unrecorded(one) && one.role !== "seer" && one.role !== "medium");
    const warning = missedLine(missed);
    const drawn = missed.length
      ? desk.confirm({ title: t.title, body: t.body, warning, verb: t.show, command })
      : desk.send(command);
    if (await drawn) desk.open(<ResultCard id={id} />);
  };

  const nextThing = () => {
    if (step > calls.length) return <ClosePhaseButton icon={Sunrise} label={t.end} />;
    if (call && unrecorded(call)) {
      const record = () => desk.open(<TargetSheet id={call.id} />);
      return <Action kind="primary" icon={Pointer} label={t.record} onClick={record} />;
    }
    if (call && owedResult(call)) {
      return <Action kind="primary" icon={Eye} label={t.show} onClick={() => showResult(call)} />;
    }
    const label = t.next(following ? callName(following) : t.dawn);
    return <Action kind="primary" icon={ChevronRight} label={label} onClick={() => turnTo(step + 1)} />;
  };

  return (
    <>
      <Action
        kind="stacked"
        icon={ChevronLeft}
        label={t.back}
        disabled={!step}
        onClick={() => turnTo(step - 1)}
      />
      {nextThing()}
      <div key={step} class="desk-tap-guard" />
    </>
  );
}
