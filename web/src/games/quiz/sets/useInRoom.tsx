import { useState } from "preact/hooks";
import { findRoom } from "../../../platform/net/api";
import type { Selection, SetCard } from "../../../protocol";
import { useRequest } from "../../../screens/host/account/useRequest";
import { roomCode } from "./address";
import { loadSet } from "./api";
import { t } from "./locales";
import { isBank, SelectionSheet } from "./SelectionSheet";

/** Loads a set into the room that the host came from, and goes back to its desk. */
export function useInRoom(set: Pick<SetCard, "id" | "title" | "count">) {
  const request = useRequest({ wrong_phase: t("useInRoom.notWaiting") });
  const [selecting, setSelecting] = useState(false);
  const send = async (selection?: Selection) => {
    const room = await findRoom(roomCode);
    return room.value ? loadSet(set.id, room.value.id, selection) : { refusal: room.refusal };
  };
  const load = (selection?: Selection) =>
    request.run(send(selection), () => location.assign(`/host/${roomCode}`));
  return {
    use: () => (isBank(set) ? setSelecting(true) : load()),
    /** Which of a bank's questions, or why the set was not loaded. */
    prompt: selecting ? (
      <SelectionSheet set={set} busy={request.busy} onChoose={load} onClose={() => setSelecting(false)}>
        {request.refusal}
      </SelectionSheet>
    ) : (
      request.refusal
    ),
  };
}
