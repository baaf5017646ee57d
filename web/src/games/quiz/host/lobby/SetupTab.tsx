import { words } from "../../../../platform/i18n/language";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { RuleSwitches } from "../RuleSwitches";
import { Questions } from "./Questions";

const text = words(
  { questions: "Sorular", crowd: "Kimler oynuyor?" },
  { questions: "Questions", crowd: "Who is playing?" },
);

const crowdText = words(
  {
    seatings: {
      individual: ["Bireysel", "Herkes kendi adına yarışır."],
      groups: ["Grup", "Herkes kendi telefonundan cevaplar, masa üyelerinin ortalamasını alır."],
    },
  },
  {
    seatings: {
      individual: ["Individually", "Everyone plays for themselves."],
      groups: [
        "In groups",
        "Everyone answers on their own phone, and a table's score is the average of its members' scores.",
      ],
    },
  },
);

export function SetupTab() {
  const t = text();
  return (
    <>
      <div class="desk-stack">
        <section class="desk-card" aria-label={t.questions}>
          <h2>{t.questions}</h2>
          <Questions />
        </section>
        <section class="desk-card" aria-label={t.crowd}>
          <h2>{t.crowd}</h2>
          <Crowd seatings={crowdText().seatings} />
        </section>
      </div>
      <RuleSwitches />
    </>
  );
}
