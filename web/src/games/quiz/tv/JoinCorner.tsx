import { useComputed } from "@preact/signals";
import { words } from "../../../platform/i18n/language";
import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { fullRoom, isFull } from "../../../screens/tv/frame/fullRoom";
import { JoinQr } from "../../../screens/tv/frame/JoinQr";
import { takesLatecomers, useQuiz } from "../view";
import "./JoinCorner.css";

const invitation = words("Sen de katıl", "Join in");

/** The QR code, for as long as a latecomer can still play. A full room says so in its place. */
export function JoinCorner({ link, room }: { link: Link; room: RoomCard }) {
  const rules = useQuiz(link, "bill")?.rules;
  const locked = useQuiz(link, "room")?.locked;
  const full = useComputed(() => isFull(link.view.value)).value;
  if (!rules || !takesLatecomers(rules) || locked) return null;
  return (
    <div class="quiz-doorway" data-full={full}>
      {!full && <JoinQr room={room} />}
      <p>{full ? fullRoom() : invitation()}</p>
    </div>
  );
}
