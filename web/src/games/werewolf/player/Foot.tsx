import { BoardButton } from "./board/BoardButton";
import { NightTask } from "./night/NightTask";
import { isUpTonight, type Seat } from "./seat";
import { MorningNote } from "./secrets/MorningNote";
import { RoleHold } from "./secrets/RoleCard";
import "./Foot.css";

/** The secrets, under the thumb. It outlives a phase, so that none closes under the finger. */
export function Foot({ withBoard, ...seat }: Seat & { withBoard: boolean }) {
  const { view, me, phase } = seat;
  if (!view.card || phase.name === "lobby" || phase.name === "final") return null;
  const byDay = phase.name !== "intro" && phase.name !== "night";
  return (
    <footer key={me.seat?.id} class="phone-foot">
      {isUpTonight(seat) && <NightTask {...seat} />}
      {byDay && view.card.alive && <MorningNote {...seat} />}
      <RoleHold card={view.card} {...seat} />
      {withBoard && <BoardButton key={phase.id} {...seat} />}
    </footer>
  );
}
