import { Check } from "lucide-preact";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { t } from "../locales";
import { houses } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName } from "./steps";

export function TargetSheet({ id }: { id: string }) {
  const desk = useWerewolfDesk();
  const call = desk.view.calls?.find((one) => one.id === id);
  if (!call) return null;
  const roll = new Set(desk.view.rolls?.[call.roll]);
  const targets = houses(desk.view).filter((house) => roll.has(house.id) && !call.barred.includes(house.id));
  const record = (target: string) =>
    desk.closeAfter(desk.send({ type: "record_pick", call: id, target, second: null }));

  return (
    <DeskSheet
      tall
      title={t("targetSheet.title", { name: callName(call) })}
      footer={<Action label={t("targetSheet.pass")} onClick={() => record("pass")} />}
    >
      <SearchList items={targets} label={t("targetSheet.targets")} searchFrom={9}>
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
