import { words } from "../../lang/language";
import type { Door } from "../../protocol";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { Warning } from "../controls/Warning";
import { seats } from "../roster";
import { useDesk } from "../useDesk";
import { CapacityStepper } from "./CapacityStepper";
import { FEWEST_SEATS } from "./limits";

const GROUPS_ADVISED_FROM = 50;

const text = words(
  {
    expected: "Beklenen grup sayısı",
    seating: "Katılım modu",
    seatings: {
      individual: ["Bireysel", "Herkesin kendi rolü olur."],
      groups: ["Grup", "Bir masa bir rolü paylaşır, herkes kendi telefonundan oy verir."],
    },
    advice: "Bu kadar kalabalıkla bireysel oyun saatler sürer. Grup modunu öneririz.",
    change: "Katılım modu değişsin mi?",
    effects: {
      individual: "Gruplar dağılır ve herkes kendi adıyla oynar. Dağıtılmış roller silinir.",
      groups: "Odadaki herkes yeniden bir grup seçer. Dağıtılmış roller silinir.",
    },
    verb: "Modu değiştir",
  },
  {
    expected: "Groups expected",
    seating: "How people take part",
    seatings: {
      individual: ["Individually", "Everyone has a role of their own."],
      groups: ["In groups", "A table shares one role, and everyone votes from their own phone."],
    },
    advice: "With a crowd this size an individual game takes hours. We recommend groups.",
    change: "Change how people take part?",
    effects: {
      individual: "The groups break up and everyone plays under their own name. Any roles dealt are dropped.",
      groups: "Everyone in the room has to choose a group. Any roles dealt are dropped.",
    },
    verb: "Change it",
  },
);

/** How many come, and whether they play alone or by tables. */
export function Crowd() {
  const t = text();
  const desk = useDesk();
  const door = desk.view.room as Door;

  const [expected, setExpected] = useDraft(door.expected_groups, (next) =>
    desk.order({ type: "set_seating", seating: "groups", expected_groups: next }),
  );
  const [seating, setSeating] = useDraft(door.seating, (next) => {
    const command = { type: "set_seating", seating: next, expected_groups: expected } as const;
    if (!seats(desk.view).length) return desk.order(command);
    return desk.confirm({ title: t.change, body: t.effects[next], verb: t.verb, command });
  });

  return (
    <>
      <Choice legend={t.seating} options={t.seatings} value={seating} onChange={setSeating} />
      <CapacityStepper />
      {door.seating === "groups" && (
        <Stepper
          label={t.expected}
          value={expected}
          min={FEWEST_SEATS}
          max={door.capacity}
          onChange={setExpected}
        />
      )}
      {seating === "individual" && door.capacity >= GROUPS_ADVISED_FROM && <Warning>{t.advice}</Warning>}
    </>
  );
}
