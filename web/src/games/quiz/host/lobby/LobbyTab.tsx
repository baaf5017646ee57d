import { words } from "../../../../platform/i18n/language";
import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/show/StageCard";
import { takesLatecomers } from "../../view";
import { ruleWords } from "../RuleSwitches";
import { useDeskQuiz } from "../useDeskQuiz";
import { Questions } from "./Questions";

const text = words(
  {
    questions: "Sorular",
    starting: "Yarışmayı başlat",
    ready: "Alttaki düğmeye bastığında ilk soru gelir. Kuralları Kurulum'dan değiştirebilirsin.",
    unready: "İlk iki adım bitince alttaki düğme açılır. Kuralları Kurulum'dan değiştirebilirsin.",
  },
  {
    questions: "Questions",
    starting: "Start the quiz",
    ready: "Press the button below, and the first question comes. The rules are under Set-up.",
    unready: "The button below opens after the first two steps. The rules are under Set-up.",
  },
);

export function LobbyTab() {
  const t = text();
  const { bill, show } = useDeskQuiz();
  const { rules } = bill;
  const gathered = useGathered();
  const stepsDone = gathered ? (bill.questions ? 2 : 1) : 0;
  const say = ruleWords();
  const inForce = [
    say.modes[rules.mode],
    rules.speed && say.speed,
    rules.streak && say.streak,
    takesLatecomers(rules) && say.late_join,
    rules.autoplay && say.autoplay,
  ].flatMap((rule) => (rule ? [rule[0]] : []));
  return (
    <>
      <Step place={2} title={t.questions} stepsDone={stepsDone}>
        <Questions />
      </Step>
      <Step place={3} title={t.starting} stepsDone={stepsDone}>
        <p>{inForce.join(" · ")}</p>
        <p class="desk-hint">{stepsDone === 2 ? t.ready : t.unready}</p>
      </Step>
      {show?.game && <StageCard />}
    </>
  );
}
