import { Check } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { houses } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName } from "./steps";

const text = words(
  { title: (name: string) => `${name} kimi gösterdi?`, targets: "Hedefler", pass: "Kimseyi göstermedi" },
  { title: (name) => `Whom did the ${name} point at?`, targets: "Targets", pass: "Pointed at nobody" },
);

export function TargetSheet({ id }: { id: string }) {
  const t = text();
  const desk = useWerewolfDesk();
  const call = desk.view.calls?.find((one) => one.id === id);
  if (!call) return null;
  const roll = new Set(desk.view.rolls?.[call.roll]);
  const targets = houses(desk.view).filter((house) => roll.has(house.id) && !call.barred.includes(house.id));
  const record = (target: string) => desk.closeAfter(desk.send({ type: "record_pick", call: id, target }));

  return (
    <DeskSheet
      tall
      title={t.title(callName(call))}
      footer={<Action label={t.pass} onClick={() => record("pass")} />}
    >
      <SearchList items={targets} label={t.targets} searchFrom={9}>
        {(house) => (
          <button
            type="button"
            class="search-row"
            aria-pressed={house.id === call.pick}
            onClick={() => record(house.id)}
          >
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>
            {house.id === call.pick && <Check size={20} />}
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
