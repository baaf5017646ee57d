import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../lang/language";
import { occupied } from "../roster";
import { FEWEST_SEATS } from "../setup/limits";
import { StageCard } from "../show/StageCard";
import { useDesk } from "../useDesk";
import { Dealing } from "./Dealing";
import { Joining } from "./Joining";
import "./lobby.css";

const text = words(
  {
    checklist: "Lobi kontrol listesi",
    joining: "Katılım",
    dealing: "Rolleri dağıt",
    starting: "Oyunu Başlat",
    done: "tamam",
    ready: "Her şey hazır. Alttaki düğmeye bastığında roller telefonlara gider.",
    unready: "İlk iki adım bitince alttaki düğme açılır. Roller o zamana kadar telefonlara gitmez.",
  },
  {
    checklist: "Lobby checklist",
    joining: "Joining",
    dealing: "Deal the roles",
    starting: "Start the game",
    done: "done",
    ready: "All set. Press the button below, and the roles go to the phones.",
    unready: "The button below opens after the first two steps. No role reaches a phone until then.",
  },
);

export function LobbyTab() {
  const t = text();
  const { view } = useDesk();
  const stepsDone = occupied(view).length < FEWEST_SEATS ? 0 : view.plan?.problem ? 1 : 2;
  return (
    <>
      <ol class="desk-checklist desk-wide" aria-label={t.checklist}>
        <Step place={1} title={t.joining} stepsDone={stepsDone}>
          <Joining />
        </Step>
        <Step place={2} title={t.dealing} stepsDone={stepsDone}>
          {view.plan && <Dealing plan={view.plan} />}
        </Step>
        <Step place={3} title={t.starting} stepsDone={stepsDone}>
          <p class="desk-hint">{stepsDone === 2 ? t.ready : t.unready}</p>
        </Step>
      </ol>
      <StageCard />
    </>
  );
}

function Step(props: { place: number; title: string; stepsDone: number; children: ComponentChildren }) {
  const { place, title, stepsDone, children } = props;
  const done = place <= stepsDone;
  return (
    <li class="desk-card" aria-current={place === stepsDone + 1 ? "step" : undefined}>
      <div class="desk-line">
        <span class={done ? "desk-tick done" : "desk-tick"}>
          {done ? <Check size={20} strokeWidth={3} role="img" aria-label={text().done} /> : place}
        </span>
        <h2>{title}</h2>
      </div>
      {children}
    </li>
  );
}
