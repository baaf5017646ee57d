import { Check, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Shape } from "../../../games/quiz/art/Shape";
import { Vignette } from "../../../platform/art/Vignette";
import { words } from "../../../platform/i18n/language";
import { openRoom } from "../../../platform/net/api";
import type { RoomCard } from "../../../protocol";
import { NEW_ROOM } from "../Tabs";
import { useRequest } from "./useRequest";

/** A deck is fitted to the capacity. A quiz has none, and is played while a hall fills. */
const FIRST_CAPACITY = { vampir: 12, quiz: 200 };
type Game = keyof typeof FIRST_CAPACITY;

const text = words(
  {
    which: "İlk oyun",
    vampir: "Vampir Köylü",
    quiz: "Bilgi yarışması",
    advice: "Hangisiyle başlarsan başla, ötekini de aynı odada, aynı misafirlerle oynayabilirsin.",
    open: "Yeni oda aç",
  },
  {
    which: "The first game",
    vampir: "Vampir Köylü",
    quiz: "Quiz",
    advice: "Whichever you begin with, you can play the other in the same room, with the same guests.",
    open: "Open a new room",
  },
);

function QuizEmblem() {
  return (
    <span class="desk-quiz-emblem" aria-hidden="true">
      {(["a", "b", "c", "d"] as const).map((option) => (
        <Shape key={option} option={option} />
      ))}
    </span>
  );
}

export function NewRoom() {
  const t = text();
  const [chosen, choose] = useState<Game>("vampir");
  const request = useRequest();
  const enter = (room: RoomCard) =>
    location.assign(`/host/${room.code}${chosen === "vampir" ? NEW_ROOM : ""}`);

  return (
    <>
      <fieldset class="desk-playbills" aria-label={t.which}>
        {(Object.keys(FIRST_CAPACITY) as Game[]).map((game) => (
          <label key={game}>
            <input type="radio" name="game" checked={game === chosen} onChange={() => choose(game)} />
            <span>
              <Check class="desk-playbill-tick" size={24} strokeWidth={3} />
              {game === "vampir" ? <Vignette motif="bats" /> : <QuizEmblem />}
              {t[game]}
            </span>
          </label>
        ))}
      </fieldset>
      <p class="desk-hint">{t.advice}</p>
      {request.refusal}
      <button
        type="button"
        class="button primary"
        disabled={request.busy}
        onClick={() => request.run(openRoom(FIRST_CAPACITY[chosen], chosen), enter)}
      >
        <Plus />
        {t.open}
      </button>
    </>
  );
}
