import { useComputed } from "@preact/signals";
import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { isFull } from "../../../screens/tv/frame/fullRoom";
import { JoinQr } from "../../../screens/tv/frame/JoinQr";
import { t as tvText } from "../../../screens/tv/locales";
import { takesLatecomers, useQuiz } from "../view";
import { t } from "./locales";
import "./JoinCorner.css";

/** The QR code, for as long as a latecomer can still play. A full room says so in its place. */
export function JoinCorner({ link, room }: { link: Link; room: RoomCard }) {
  const rules = useQuiz(link, "bill")?.rules;
  const locked = useQuiz(link, "room")?.locked;
  const full = useComputed(() => isFull(link.view.value)).value;
  if (!rules || !takesLatecomers(rules) || locked) return null;
  return (
    <div class="quiz-doorway" data-full={full}>
      {!full && <JoinQr room={room} />}
      <p>{full ? tvText("fullRoom") : t("joinCorner.invitation")}</p>
    </div>
  );
}
