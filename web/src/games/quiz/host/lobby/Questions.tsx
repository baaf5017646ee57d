import { ArrowLeftRight } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { useDesk } from "../../../../screens/host/useDesk";
import { terms } from "../../parts/wording";
import { useDeskQuiz } from "../useDeskQuiz";
import { minutesOf } from "./length";
import { SetChooser } from "./SetChooser";
import "./lobby.css";

const text = words(
  {
    minutes: (span: string) => `yaklaşık ${span} dk`,
    slot: (minutes: number) => `Ayırdığın ${minutes} dakikayı aşabilir. Daha kısa bir set seçebilirsin.`,
    copy: "Seti sonradan düzenlersen buradan yeniden seç.",
    change: "Başka set seç",
  },
  {
    minutes: (span) => `about ${span} min`,
    slot: (minutes) => `It may outlast your slot of ${minutes} minutes. A shorter set would fit.`,
    copy: "If you edit the set later, choose it again here.",
    change: "Choose another set",
  },
);

/** The questions that the room holds or, until it holds any, the sets to choose from. */
export function Questions() {
  const t = text();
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
          {terms().questions(bill.questions)} · {t.minutes(least === most ? `${most}` : `${least}–${most}`)}
        </span>
      </div>
      {slot && most > slot && <Warning>{t.slot(slot)}</Warning>}
      <Action icon={ArrowLeftRight} label={t.change} onClick={() => desk.open(<OtherSets />)} />
      <p class="desk-hint">{t.copy}</p>
    </>
  );
}

function OtherSets() {
  return (
    <DeskSheet title={text().change}>
      <SetChooser />
    </DeskSheet>
  );
}
