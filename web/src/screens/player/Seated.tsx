import type { ComponentType } from "preact";
import type { Link } from "../../platform/net/link";
import { Lazy } from "../../platform/ui/Lazy";
import type { Me, RoomCard, View } from "../../protocol";
import { Fitted } from "./Fitted";
import { RoomNotices } from "./RoomNotices";
import "./Seated.css";

/** Each game's phone is fetched only in a room that plays it. */
const PHONES: Record<"vampir" | "quiz", () => Promise<{ Phone: ComponentType<SeatedProps> }>> = {
  vampir: () => import("../../games/werewolf/player/Phone"),
  quiz: () => import("../../games/quiz/player/QuizPhone").then(({ QuizPhone }) => ({ Phone: QuizPhone })),
};

export interface SeatedProps {
  link: Link;
  view: View;
  me: Me;
  room: RoomCard;
}

export const phoneFor = (view: View | null) => PHONES[(view?.room?.game ?? "vampir") as keyof typeof PHONES];

/** A member's whole screen, whatever the room plays. It fills the nearest positioned ancestor. */
export function Seated(props: SeatedProps) {
  return (
    <div class="seated">
      <RoomNotices {...props} />
      <Fitted>
        <Lazy key={props.view.room?.game} load={phoneFor(props.view)}>
          {({ Phone }) => <Phone {...props} />}
        </Lazy>
      </Fitted>
    </div>
  );
}
