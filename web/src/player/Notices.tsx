import { ArrowRightLeft, CircleAlert, Pause, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../lang/language";
import { refusalTexts } from "../lang/refusals";
import { inGroups, isPaused } from "../net/reading";
import { recall, remember } from "../net/storage";
import type { Seat } from "./seat";
import "./Notices.css";

const texts = words(
  {
    paused: "Mola. Süre ve seçimler durdu.",
    moved: (group: string) => `Artık ${group} grubundasın. Yeni rolüne bak.`,
    uncounted: "Son dokunuşun sayılmadı.",
    dismiss: "Tamam",
  },
  {
    paused: "Paused. The clock and choices are frozen.",
    moved: (group: string) => `You are now in ${group}. Look at your new role.`,
    uncounted: "Your last tap did not count.",
    dismiss: "Got it",
  },
);

/** What befell the player from outside the scene: a pause, a move to another group, a refused tap. */
export function Notices(seat: Seat) {
  const { view, me, choice } = seat;
  const [moved, settleIn] = useMove(seat);
  return (
    <div class="phone-notices" role="status">
      {isPaused(view) && (
        <p class="phone-notice">
          <Pause size={20} aria-hidden="true" />
          <span>{texts().paused}</span>
        </p>
      )}
      {moved && me.seat && (
        <p class="phone-notice">
          <ArrowRightLeft size={20} aria-hidden="true" />
          <span>{texts().moved(me.seat.name)}</span>
          <Dismiss onClick={settleIn} />
        </p>
      )}
      {choice.refusal && (
        <p class="phone-notice">
          <CircleAlert size={20} aria-hidden="true" />
          <span>
            {texts().uncounted} {refusalTexts()[choice.refusal]}
          </span>
          <Dismiss onClick={choice.dismiss} />
        </p>
      )}
    </div>
  );
}

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button type="button" aria-label={texts().dismiss} onClick={onClick}>
      <X size={20} aria-hidden="true" />
    </button>
  );
}

/** Whether the member's group has changed mid-game. It is stored, since a phone may be asleep at the time. */
function useMove({ view, me, phase }: Seat): [boolean, () => void] {
  const key = `group:${me.id}`;
  const group = me.seat?.id ?? "";
  const [known, setKnown] = useState(() => recall(key) ?? group);
  const playing = inGroups(view) && !["lobby", "intro", "final"].includes(phase.name);
  useEffect(() => {
    if (!playing) setKnown(group);
  }, [playing, group]);
  useEffect(() => remember(key, known), [key, known]);
  return [playing && view.card !== undefined && known !== group, () => setKnown(group)];
}
