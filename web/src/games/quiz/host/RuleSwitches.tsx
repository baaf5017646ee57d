import { words } from "../../../platform/i18n/language";
import { Choice } from "../../../screens/host/controls/Choice";
import { Toggle } from "../../../screens/host/controls/Toggle";
import { useDraft } from "../../../screens/host/controls/useDraft";
import { useDesk } from "../../../screens/host/useDesk";
import { useDeskQuiz } from "./useDeskQuiz";

export const ruleWords = words(
  {
    title: "Kurallar",
    flow: "Akış",
    mode: "Yarışma türü",
    modes: {
      classic: ["Klasik", "Herkes sonuna kadar oynar; en çok puanı toplayan kazanır."],
      survival: ["Hayatta kalma", "Yanılan ya da cevap vermeyen elenir; kimse bilemezse kimse elenmez."],
    },
    speed: ["Hız puanı", "Doğru cevap ilk yarım saniyede tam puan, süre biterken yarısını getirir."],
    streak: ["Seri bonusu", "Üst üste her doğru 100 puan daha ekler; en çok 500."],
    late_join: ["Geç katılım", "Sonradan gelen sıradaki sorudan oyuna girer. Kapalıysa yalnızca izler."],
    autoplay: ["Kendiliğinden ilerle", "Cevap ve sıralama birkaç saniye durur, sonra sen basmadan geçer."],
    noLateJoin: "Hayatta kalma başladıktan sonra kimse oyuna giremez; geç gelen izler.",
  },
  {
    title: "Rules",
    flow: "Flow",
    mode: "Kind of quiz",
    modes: {
      classic: ["Classic", "Everyone plays to the end, and the most points win."],
      survival: ["Survival", "A wrong or missing answer puts you out, unless nobody gets it right."],
    },
    speed: [
      "Points for speed",
      "A right answer earns full points in the first half second, and half at the end.",
    ],
    streak: ["Streak bonus", "Each right answer in a row adds another 100 points, up to 500."],
    late_join: ["Late joining", "A latecomer plays from the next question. With this off, they only watch."],
    autoplay: ["Autoplay", "The answer and the leaderboard stay a few seconds, then move on without you."],
    noLateJoin: "Nobody enters a Survival once it has begun; latecomers watch.",
  },
);

type Switch = "speed" | "streak" | "late_join" | "autoplay";

/** The quiz's rules. Once it has begun, only those that do not touch the scoring. */
export function RuleSwitches() {
  const t = ruleWords();
  const desk = useDesk();
  const { bill, phase } = useDeskQuiz();
  const [rules, setRules] = useDraft(bill.rules, (next) =>
    desk.send({ type: "configure_quiz", rules: next }),
  );
  const lobby = phase.name === "lobby";
  const toggle = (rule: Switch) => (
    <Toggle
      label={t[rule][0] ?? ""}
      hint={t[rule][1]}
      on={rules[rule]}
      onChange={(on) => setRules({ ...rules, [rule]: on })}
    />
  );
  const title = lobby ? t.title : t.flow;
  return (
    <section class="desk-card" aria-label={title}>
      <h2>{title}</h2>
      {lobby && (
        <>
          <Choice
            legend={t.mode}
            options={t.modes}
            value={rules.mode}
            onChange={(mode) => setRules({ ...rules, mode })}
          />
          {toggle("speed")}
          {toggle("streak")}
        </>
      )}
      {toggle("autoplay")}
      {rules.mode === "classic" ? toggle("late_join") : <p class="desk-hint">{t.noLateJoin}</p>}
    </section>
  );
}
