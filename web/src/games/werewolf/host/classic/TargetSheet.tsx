import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { PAIR, pickName } from "../../terms";
import { t } from "../locales";
import { houses } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName } from "./steps";

export function TargetSheet({ id }: { id: string }) {
  const desk = useWerewolfDesk();
  const [first, setFirst] = useState<string | null>(null);
  const call = desk.view.calls?.find((one) => one.id === id);
  if (!call) return null;
  const roll = new Set(desk.view.rolls?.[call.roll]);
  const targets = houses(desk.view).filter((house) => roll.has(house.id) && !call.barred.includes(house.id));
  const marked = first ? [first] : (call.pick?.split(PAIR) ?? []);
  const record = (target: string, second: string | null = null) =>
    desk.closeAfter(desk.send({ type: "record_pick", call: id, target, second }));
  const tap = (seat: string) => {
    if (!call.pair) record(seat);
    else if (first && first !== seat) record(first, seat);
    else setFirst(first ? null : seat);
  };

  const footer = (
    <>
      {call.options?.map((option) => (
        <Action key={option} label={pickName(option, String) ?? ""} onClick={() => record(option)} />
      ))}
      <Action label={t("targetSheet.pass")} onClick={() => record("pass")} />
    </>
  );
  return (
    <DeskSheet tall={!call.spent} title={t("targetSheet.title", { name: callName(call) })} footer={footer}>
      {call.pair && <p role="status">{first ? t("targetSheet.second") : t("targetSheet.pair")}</p>}
      {call.spent ? (
        <p>{t("targetSheet.spent")}</p>
      ) : (
        <SearchList items={targets} label={t("targetSheet.targets")} searchFrom={9}>
          {(house) => (
            <button
              type="button"
              class="search-row"
              aria-pressed={marked.includes(house.id)}
              onClick={() => tap(house.id)}
            >
              <span class="desk-grow">
                {house.name} <OtherName of={house} />
              </span>
              {marked.includes(house.id) && <Check size={20} />}
            </button>
          )}
        </SearchList>
      )}
    </DeskSheet>
  );
}
