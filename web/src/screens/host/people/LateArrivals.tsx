import { Armchair, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { MemberRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { inPlay, isHelper, seats, waiting } from "../roster";
import { useDesk } from "../useDesk";
import { move } from "./groupEdits";
import { namesOf } from "./namesOf";
import { SeatTag } from "./SeatTag";

const MOST_LISTED = 5;

export function LateArrivals() {
  const desk = useDesk();
  const { view } = desk;
  const [late, groups, cap] = [waiting(view), seats(view), view.room?.group_cap];
  const [refusedAt, setRefusedAt] = useState<number>();
  if (!late.length) return null;
  // Which groups are still in the game is the room's to judge, so its refusal counts too.
  const full = cap && groups.length > 0 && (refusedAt === cap || groups.every(({ size }) => size >= cap));
  const asking = late.filter((member) => member.asked_for);

  const place = async () => {
    if (!(await desk.send({ type: "seat_waiting" }))) return setRefusedAt(cap);
    const left = late.map(({ id }) => id).filter((id) => !desk.view.members?.[id]?.seat);
    const report = [
      t("lateArrivals.placed", { count: late.length - left.length }),
      left.length > 0 && t("lateArrivals.left", { names: namesOf(desk.view, left) }),
    ];
    desk.notice.value = { text: report.filter(Boolean).join(" "), refused: left.length > 0 };
  };
  // An even share counts the tables that are out of the game too.
  const roomForAll = { group_cap: null, even_groups: !inPlay(view) };
  const lift = async () => (await desk.changeSettings(roomForAll)) && place();

  return (
    <div class="desk-stack">
      <Warning>
        {t("lateArrivals.waiting", { count: late.length })} {full && t("lateArrivals.full", { cap })}
      </Warning>
      {asking.length > 0 && (
        <ul class="desk-rows">
          {asking.slice(0, MOST_LISTED).map((member) => (
            <Asking key={member.id} member={member} />
          ))}
        </ul>
      )}
      {full
        ? !isHelper(view) && <Action icon={UserPlus} label={t("lateArrivals.lift")} onClick={lift} />
        : groups.length > 0 && <Action icon={UserPlus} label={t("lateArrivals.place")} onClick={place} />}
      {!full && groups.length > 0 && <p class="desk-hint">{t("lateArrivals.how")}</p>}
    </div>
  );
}

function Asking({ member }: { member: MemberRow }) {
  const desk = useDesk();
  const group = seats(desk.view).find(({ id }) => id === member.asked_for);
  if (!group) return null;
  return (
    <li class="desk-row">
      <span class="desk-grow">
        {t("lateArrivals.sits", { name: member.name, group: group.name })} <SeatTag seat={group.id} />
      </span>
      <Action icon={Armchair} label={t("lateArrivals.seat")} onClick={() => move(desk, [member.id], group)} />
    </li>
  );
}
