import { words } from "../../../../platform/i18n/language";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { RuleSwitches } from "../RuleSwitches";
import { Questions } from "./Questions";

const text = words(
  { questions: "Sorular", crowd: "Kimler oynuyor?" },
  { questions: "Questions", crowd: "Who is playing?" },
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
          <Crowd />
        </section>
      </div>
      <RuleSwitches />
    </>
  );
}
