import { ArrowLeftRight } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { useDesk } from "../../../../screens/host/useDesk";
import { t as quizText } from "../../locales";
import { t } from "../locales";
import { useDeskQuiz } from "../useDeskQuiz";
import { minutesOf } from "./length";
import { SetChooser } from "./SetChooser";
import "./Questions.css";

/** The questions that the room holds or, until it holds any, the sets to choose from. */
export function Questions() {
  const desk = useDesk();
  const { bill, customs } = useDeskQuiz();
  if (!bill.questions) return <SetChooser />;
  const [least, most] = minutesOf(bill);
  const slot = customs?.slot_minutes;
  return (
    <>
      <div class="quiz-desk-bill">
        <strong>{bill.title}</strong>{" "}
        <span>
          {quizText("terms.questions", { count: bill.questions })} ·{" "}
          {t("questions.minutes", { span: least === most ? `${most}` : `${least}–${most}` })}
        </span>
      </div>
      {slot && most > slot && <Warning>{t("questions.slot", { minutes: slot })}</Warning>}
      <Action icon={ArrowLeftRight} label={t("questions.change")} onClick={() => desk.open(<OtherSets />)} />
      <p class="desk-hint">{t("questions.copy")}</p>
    </>
  );
}

function OtherSets() {
  return (
    <DeskSheet title={t("questions.change")}>
      <SetChooser />
    </DeskSheet>
  );
}
