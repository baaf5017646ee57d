import { UserPlus } from "lucide-preact";
import { words } from "../../lang/language";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { seats, waiting } from "../roster";
import { useDesk } from "../useDesk";

const text = words(
  {
    waiting: (count: number) => `${count} kişi bir gruba alınmayı bekliyor.`,
    place: "En küçük gruplara yerleştir",
    placed: "Bekleyenler gruplara yerleşti.",
  },
  {
    waiting: (count) => `${count} ${count === 1 ? "person is" : "people are"} waiting for a group.`,
    place: "Place them in the smallest groups",
    placed: "Those who waited now have a group.",
  },
);

export function LateArrivals() {
  const t = text();
  const desk = useDesk();
  const count = waiting(desk.view).length;
  if (!count) return null;
  const place = async () => {
    if (await desk.order({ type: "seat_waiting" })) desk.notice.value = { text: t.placed };
  };
  return (
    <div class="desk-stack">
      <Warning>{t.waiting(count)}</Warning>
      {seats(desk.view).length > 0 && <Action icon={UserPlus} label={t.place} onClick={place} />}
    </div>
  );
}
