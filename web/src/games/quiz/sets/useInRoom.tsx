import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { findRoom } from "../../../platform/net/api";
import type { Refusal } from "../../../protocol";
import { roomCode } from "./address";
import { loadSet } from "./api";

const notWaiting = words(
  "Sorular yalnızca bilgi yarışmasının lobisinde yüklenir. Odaya dön ve oyun olarak bilgi yarışmasını seç.",
  "Questions can be loaded only in a quiz's lobby. Go back to the room and choose the quiz as its game.",
);

/** Loads a set into the room that the host came from, and goes back to its desk. */
export function useInRoom() {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  return {
    refusal: refusal && (
      <p class="refusal" role="alert">
        {refusal === "wrong_phase" ? notWaiting() : refusalTexts()[refusal]}
      </p>
    ),
    async load(set: string): Promise<void> {
      const room = await findRoom(roomCode);
      const result = room.value ? await loadSet(set, room.value.id) : room;
      setRefusal(result.refusal ?? null);
      if (!result.refusal) location.assign(`/host/${roomCode}`);
    },
  };
}
