import { Eye, Lock, Pencil } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Call } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { Say } from "../../../../screens/host/play/Say";
import { Portrait } from "../controls/Portrait";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ResultCard } from "./ResultCard";
import { callName, owedResult, takesPick } from "./steps";
import { TargetSheet } from "./TargetSheet";

const text = words(
  {
    wake: {
      escort: (name: string) => `${name}, gözlerini aç. Bu gece kimin kapısını çalacaksın? Göster.`,
      doctor: (name: string) => `${name}, gözlerini aç. Bu gece kimin başında bekleyeceksin? Göster.`,
      vampire: (name: string) => `${name}, gözlerinizi açın. Sessizce anlaşın ve tek bir kurban gösterin.`,
      seer: (name: string) => `${name}, gözlerini aç. Kimin gerçek yüzünü görmek istersin? Göster.`,
      medium: (name: string) => `${name}, gözlerini aç. Hangi ölünün ruhunu çağırıyorsun? Göster.`,
    },
    meet: (name: string) => `${name}, gözlerinizi açın ve birbirinizi tanıyın. Bu gece kurban yok.`,
    sleep: (name: string, many: boolean) => `${name}, ${many ? "gözlerinizi kapatın" : "gözlerini kapat"}.`,
    pretend: {
      dead: "Numara yap: kimse uyanmayacak, çünkü bu rol artık oyunda değil. Yine de çağır ve her zamanki kadar bekle.",
      idle: "Numara yap: seçilebilecek kimse yok. Yine de çağır ve her zamanki kadar bekle.",
      blocked: "Belli etme: bu gece engellendi. Seçimini her zamanki gibi al; bir etkisi olmayacak.",
      killed: "Belli etme: bu gece ölüyor. Seçimini her zamanki gibi al; sonuç alamayacak.",
    },
    who: "Kim uyanmalı?",
    target: "Hedef:",
    passed: "Pas geçti",
    correct: "Düzelt",
    locked: "Bir sonuç gösterildiği için bu seçim artık değişmez.",
    again: "Sonucu yeniden göster",
  },
  {
    wake: {
      escort: (name) => `${name}, open your eyes. Whose door will you knock on tonight? Point.`,
      doctor: (name) => `${name}, open your eyes. Whom will you watch over tonight? Point.`,
      vampire: (name) => `${name}, open your eyes. Agree in silence, and point at one victim.`,
      seer: (name) => `${name}, open your eyes. Whose true face would you see? Point.`,
      medium: (name) => `${name}, open your eyes. Which of the dead do you summon? Point.`,
    },
    meet: (name) => `${name}, open your eyes and know one another. There is no victim tonight.`,
    sleep: (name) => `${name}, close your eyes.`,
    pretend: {
      dead: "Pretend: nobody will wake, as this role has left the game. Call it anyway, and wait as long as usual.",
      idle: "Pretend: there is nobody to pick. Call the role anyway, and wait as long as usual.",
      blocked:
        "Give nothing away: they are blocked tonight. Take their pick as usual; it will have no effect.",
      killed: "Give nothing away: they die tonight. Take their pick as usual; they will get no result.",
    },
    who: "Who should wake?",
    target: "Target:",
    passed: "Passed",
    correct: "Correct",
    locked: "A result has been shown, so this pick is fixed.",
    again: "Show the result again",
  },
);

/** One role's turn: wake it, record whom it points at, send it back to sleep. */
export function CallStep({ call }: { call: Call }) {
  const t = text();
  const desk = useWerewolfDesk();
  const name = callName(call);
  const nameOf = (seat: string) => desk.view.houses?.[seat]?.name;
  const meeting = call.role === "vampire" && desk.view.phase?.truce;
  const finished = call.pick !== null && !owedResult(call);

  return (
    <section class="desk-stack" aria-label={name}>
      {!finished && <Say>{(meeting ? t.meet : t.wake[call.role])(name)}</Say>}
      {call.pretend && !meeting && <Warning>{t.pretend[call.pretend]}</Warning>}
      {call.pick && (
        <div class="desk-row">
          <Portrait of={call.role} />
          <p class="desk-grow">{call.pick === "pass" ? t.passed : `${t.target} ${nameOf(call.pick)}`}</p>
          {call.locked ? (
            <Lock size={20} />
          ) : (
            <Action icon={Pencil} label={t.correct} onClick={() => desk.open(<TargetSheet id={call.id} />)} />
          )}
        </div>
      )}
      {call.locked && !call.result && <p class="desk-hint">{t.locked}</p>}
      {call.result && (
        <Action icon={Eye} label={t.again} onClick={() => desk.open(<ResultCard id={call.id} />)} />
      )}
      {(finished || !takesPick(call)) && <Say>{t.sleep(name, call.role === "vampire")}</Say>}
      {call.pretend !== "dead" && (
        <Peek label={t.who}>
          <strong>{name}:</strong> {call.seats.map(nameOf).join(", ")}
        </Peek>
      )}
    </section>
  );
}
