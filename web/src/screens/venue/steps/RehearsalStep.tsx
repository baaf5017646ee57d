import { Bot, Drama } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { navigate } from "../../../platform/ui/history";
import type { Refusal } from "../../../protocol";
import { Action } from "../../host/controls/Action";
import { Stepper } from "../../host/controls/Stepper";
import { useDesk } from "../../host/useDesk";
import { rehearsalOf, rehearse } from "../api";
import { deskOf, EndRehearsal } from "../RehearsalBanner";
import { useRehearsalNotice } from "../RehearsalStrip";
import { usePolled } from "../usePolled";
import { Step } from "./Step";

const MOST_BOTS = 200;

const text = words(
  {
    title: "Botlarla prova",
    what: "Bu odanın ayarları, masaları ve sorularıyla ayrı bir prova odası açılır ve botlarla dolar. Oyunu sen yönetirsin. Prova bitince, en geç bir saat sonra, o oda silinir; bu odanın koltuklarına ve puanlarına hiçbir şey yazılmaz.",
    bots: "Bot sayısı",
    start: "Provayı başlat",
    on: (bots: number, code: string) => `${code} odasında ${bots} botla prova sürüyor.`,
    go: "Provaya git",
    busy: "Bu sunucuda şu an üç prova sürüyor. Biri bitince yeniden dene.",
  },
  {
    title: "Rehearse with bots",
    what: "A separate rehearsal room opens with this room's settings, tables and questions, and fills with bots. You run the game. When you end it, or after an hour, that room is erased; nothing reaches this room's seats or standings.",
    bots: "Bots",
    start: "Start the rehearsal",
    on: (bots, code) => `A rehearsal with ${bots} ${bots === 1 ? "bot" : "bots"} is on in room ${code}.`,
    go: "Go to the rehearsal",
    busy: "Three rehearsals are on at this server. Try again when one has ended.",
  },
);

export function RehearsalStep() {
  const t = text();
  const { room, view } = useDesk();
  const [rehearsal, setRehearsal] = usePolled(room.id, rehearsalOf, 5000);
  const [bots, setBots] = useState(Math.min(MOST_BOTS, view.room?.capacity ?? MOST_BOTS));
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const inOne = useRehearsalNotice();

  async function start() {
    const result = await rehearse(room.id, bots);
    setRefusal(result.refusal ?? null);
    if (result.value) navigate(deskOf(result.value.room));
  }

  if (rehearsal) {
    return (
      <Step title={t.title} icon={Drama}>
        <p>{t.on(rehearsal.bots, rehearsal.room.code)}</p>
        <div class="desk-buttons">
          {rehearsal.room.id !== room.id && (
            <a class="button" href={deskOf(rehearsal.room)}>
              {t.go}
            </a>
          )}
          <EndRehearsal rehearsal={rehearsal} onEnded={() => setRehearsal(null)} />
        </div>
      </Step>
    );
  }
  if (inOne) return null;
  return (
    <Step title={t.title} icon={Drama}>
      <p class="desk-hint">{t.what}</p>
      <Stepper label={t.bots} value={bots} min={1} max={MOST_BOTS} onChange={setBots} />
      <Action label={t.start} icon={Bot} onClick={start} />
      {refusal && (
        <p class="refusal" role="alert">
          {refusal === "too_many_tries" ? t.busy : refusalTexts()[refusal]}
        </p>
      )}
    </Step>
  );
}
