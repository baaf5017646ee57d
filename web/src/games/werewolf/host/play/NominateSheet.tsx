import { useRef } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { Named } from "../../../../protocol";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { nominate } from "./nominate";

const text = words(
  {
    title: "Kim yargılanacak?",
    hint: "Bir isme dokunduğunda oylama başlar.",
    living: "Yaşayanlar",
    tried: "bugün suçlandı",
  },
  {
    title: "Who stands trial?",
    hint: "Tap a name and the vote begins.",
    living: "The living",
    tried: "nominated today",
  },
);

export function NominateSheet() {
  const t = text();
  const desk = useWerewolfDesk();
  // Should the game move on under the sheet, a tap on it must not open a vote on another day.
  const phase = useRef(desk.view.phase?.id).current;
  const accuse = (seat: Named) => desk.closeAfter(nominate(desk, seat, phase));
  return (
    <DeskSheet tall title={t.title}>
      <p class="desk-hint">{t.hint}</p>
      <SearchList items={living(desk.view)} label={t.living} searchFrom={9}>
        {(house) => (
          <button type="button" class="search-row" onClick={() => accuse(house)}>
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>{" "}
            {desk.view.tried?.includes(house.id) && <span class="desk-tag">{t.tried}</span>}
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
