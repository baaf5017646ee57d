import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { findRoom } from "../../../platform/net/api";
import type { Refusal } from "../../../protocol";
import { roomCode } from "./address";
import { loadSet } from "./api";
import { t } from "./locales";

/** Loads a set into the room that the host came from, and goes back to its desk. */
export function useInRoom() {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  return {
    refusal: refusal && (
      <p class="refusal" role="alert">
        {refusal === "wrong_phase" ? t("useInRoom.notWaiting") : refusalTexts()[refusal]}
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
