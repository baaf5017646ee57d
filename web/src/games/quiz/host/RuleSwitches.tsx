import type { QuizRules } from "../../../protocol";
import { Choice } from "../../../screens/host/controls/Choice";
import { Toggle } from "../../../screens/host/controls/Toggle";
import { useDraft } from "../../../screens/host/controls/useDraft";
import { useDesk } from "../../../screens/host/useDesk";
import { t } from "./locales";
import { useDeskQuiz } from "./useDeskQuiz";

type Switch = "speed" | "streak" | "late_join" | "autoplay";

/** The quiz's rules. Once it has begun, only those that do not touch the scoring. */
export function RuleSwitches() {
  const desk = useDesk();
  const { bill, phase } = useDeskQuiz();
  const [rules, setRules] = useDraft(bill.rules, (next) =>
    desk.send({ type: "configure_quiz", rules: next }),
  );
  return <RulesEditor rules={rules} lobby={phase.name === "lobby"} onChange={setRules} />;
}

export function RulesEditor(props: { rules: QuizRules; lobby: boolean; onChange(rules: QuizRules): void }) {
  const { rules, lobby, onChange: setRules } = props;
  const toggle = (rule: Switch) => (
    <Toggle
      label={t(`rules.${rule}.name`)}
      hint={t(`rules.${rule}.hint`)}
      on={rules[rule]}
      onChange={(on) => setRules({ ...rules, [rule]: on })}
    />
  );
  const title = lobby ? t("rules.title") : t("rules.flow");
  return (
    <section class="desk-card" aria-label={title}>
      <h2>{title}</h2>
      {lobby && (
        <>
          <Choice
            legend={t("rules.mode")}
            options={{
              classic: [t("rules.modes.classic.name"), t("rules.modes.classic.hint")],
              survival: [t("rules.modes.survival.name"), t("rules.modes.survival.hint")],
            }}
            value={rules.mode}
            onChange={(mode) => setRules({ ...rules, mode })}
          />
          {toggle("speed")}
          {toggle("streak")}
        </>
      )}
      {toggle("autoplay")}
      {rules.mode === "classic" ? toggle("late_join") : <p class="desk-hint">{t("rules.noLateJoin")}</p>}
    </section>
  );
}
