import { words } from "../../../platform/i18n/language";
import type { Door } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { Warning } from "../controls/Warning";
import { inQuiz, MOST_GROUPS } from "../roster";
import { useDesk } from "../useDesk";
import { CapacityStepper } from "./CapacityStepper";
import { FEWEST_SEATS, MOST_SEATS } from "./limits";
import { reseat } from "./reseat";

const GROUPS_ADVISED_FROM = 50;

const text = words(
  {
    expected: "Beklenen grup sayısı",
    seating: "Katılım modu",
    seatings: {
      individual: ["Bireysel", "Herkesin kendi rolü olur."],
      groups: ["Grup", "Bir masa bir rolü paylaşır, herkes kendi telefonundan oy verir."],
    },
    quizSeatings: {
      individual: ["Bireysel", "Herkes kendi adına yarışır."],
      groups: ["Grup", "Herkes kendi telefonundan cevaplar, masa üyelerinin ortalamasını alır."],
    },
    advice: "Bu kadar kalabalıkla bireysel oyun saatler sürer. Grup modunu öneririz.",
    tooMany: `Bireysel oyunda en çok ${MOST_SEATS} kişi oynar. Daha kalabalıksanız grup modunu seç.`,
  },
  {
    expected: "Groups expected",
    seating: "How people take part",
    seatings: {
      individual: ["Individually", "Everyone has a role of their own."],
      groups: ["In groups", "A table shares one role, and everyone votes from their own phone."],
    },
    quizSeatings: {
      individual: ["Individually", "Everyone plays for themselves."],
      groups: [
        "In groups",
        "Everyone answers on their own phone, and a table's score is the average of its members' scores.",
      ],
    },
    advice: "With a crowd this size an individual game takes hours. We recommend groups.",
    tooMany: `At most ${MOST_SEATS} people can play individually. With more, choose groups.`,
  },
);

/** How many come, and whether they play alone or by tables. It serves both games. */
export function Crowd() {
  const t = text();
  const desk = useDesk();
  const door = desk.view.room as Door;
  const quiz = inQuiz(desk.view);

  const [expected, setExpected] = useDraft(door.expected_groups, (next) =>
    desk.send({ type: "set_seating", seating: "groups", expected_groups: next }),
  );
  const [seating, setSeating] = useDraft(door.seating, (next) => reseat(desk, next, expected));

  return (
    <>
      <Choice
        legend={t.seating}
        options={quiz ? t.quizSeatings : t.seatings}
        value={seating}
        onChange={setSeating}
      />
      <CapacityStepper />
      {door.seating === "groups" && (
        <Stepper
          label={t.expected}
          value={expected}
          min={FEWEST_SEATS}
          max={Math.min(door.capacity, MOST_GROUPS)}
          onChange={setExpected}
        />
      )}
      {!quiz && seating === "individual" && door.capacity >= GROUPS_ADVISED_FROM && (
        <Warning>{door.capacity > MOST_SEATS ? t.tooMany : t.advice}</Warning>
      )}
    </>
  );
}
