import { ArrowRightLeft, CircleAlert, Pause } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import { inGroups, isPaused } from "../../../platform/net/reading";
import { recall, remember } from "../../../platform/net/storage";
import { gameNoticeUp, Notice } from "../../../screens/player/Notice";
import { pauseNotice, useRecap } from "../autopilot/notices";
import { t } from "./locales";
import type { Seat } from "./seat";

/** What befell the player from outside the scene. One at a time, so that a small screen keeps its list. */
export function Notices({ link, ...seat }: Seat & { link: Link }) {
  const { view, me, choice } = seat;
  const [moved, settleIn] = useMove(seat);
  const recap = useRecap(seat);
  const notice = [
    moved &&
      me.seat && {
        icon: ArrowRightLeft,
        children: t("notices.moved", { group: me.seat.name }),
        onDismiss: settleIn,
      },
    pauseNotice(seat, link),
    isPaused(view) && { icon: Pause, children: t("notices.paused") },
    choice.refusal && {
      icon: CircleAlert,
      children: `${t("notices.uncounted")} ${choice.refusal === "too_late" ? t("notices.late") : refusalTexts()[choice.refusal]}`,
      onDismiss: choice.dismiss,
    },
    recap,
  ].find(Boolean);
  const up = Boolean(notice);
  useLayoutEffect(() => {
    gameNoticeUp.value = up;
    return () => {
      gameNoticeUp.value = false;
    };
  }, [up]);
  return (
    <div class="phone-notices" role="status">
      {notice && <Notice {...notice} />}
    </div>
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
