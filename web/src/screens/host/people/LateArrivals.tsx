import { Armchair, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import type { MemberRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { inPlay, isHelper, seats, waiting } from "../roster";
import { useDesk } from "../useDesk";
import { move } from "./groupEdits";
import { namesOf } from "./namesOf";
import { SeatTag } from "./SeatTag";

const MOST_LISTED = 5;

const text = words(
  {
    waiting: (count: number) => `${count} kişi bir gruba alınmayı bekliyor.`,
    full: (cap: number) => `Bütün gruplar dolu: sınır ${cap} kişi.`,
    place: "Gruplara yerleştir",
    how: "Masasının kartını okutanlar o masaya, ötekiler en küçük gruplara gider.",
    lift: "Sınırı genişlet ve yerleştir",
    placed: (count: number) => `${count} kişi yerleşti.`,
    left: (names: string) => `Grubu dolu ya da oyun dışı olduğu için hâlâ bekleyen: ${names}.`,
    sits: (name: string, group: string) => `${name} şu masada: ${group}`,
    seat: "Oraya al",
  },
  {
    waiting: (count) => `${count} ${count === 1 ? "person is" : "people are"} waiting for a group.`,
    full: (cap) => `Every group is full, at ${cap}.`,
    place: "Place them",
    how: "Those who scanned a table's card go to that table, and the rest to the smallest groups.",
    lift: "Raise the cap and place them",
    placed: (count) => `${count} placed.`,
    left: (names) => `Still waiting, since their group is full or not in the game: ${names}.`,
    sits: (name, group) => `${name} is at ${group}`,
    seat: "Put them there",
  },
);

export function LateArrivals() {
  const t = text();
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
    const report = [t.placed(late.length - left.length), left.length > 0 && t.left(namesOf(desk.view, left))];
    desk.notice.value = { text: report.filter(Boolean).join(" "), refused: left.length > 0 };
  };
  // An even share counts the tables that are out of the game too.
  const roomForAll = { group_cap: null, even_groups: !inPlay(view) };
  const lift = async () => (await desk.changeSettings(roomForAll)) && place();

  return (
    <div class="desk-stack">
      <Warning>
        {t.waiting(late.length)} {full && t.full(cap)}
      </Warning>
      {asking.length > 0 && (
        <ul class="desk-rows">
          {asking.slice(0, MOST_LISTED).map((member) => (
            <Asking key={member.id} member={member} />
          ))}
        </ul>
      )}
      {full
        ? !isHelper(view) && <Action icon={UserPlus} label={t.lift} onClick={lift} />
        : groups.length > 0 && <Action icon={UserPlus} label={t.place} onClick={place} />}
      {!full && groups.length > 0 && <p class="desk-hint">{t.how}</p>}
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
        {text().sits(member.name, group.name)} <SeatTag seat={group.id} />
      </span>
      <Action icon={Armchair} label={text().seat} onClick={() => move(desk, [member.id], group)} />
    </li>
  );
}
