import { useRef } from "preact/hooks";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { Named } from "../../../../protocol";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { t } from "../locales";
import { living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { nominate } from "./nominate";

export function NominateSheet() {
  const desk = useWerewolfDesk();
  // Should the game move on under the sheet, a tap on it must not open a vote on another day.
  const phase = useRef(desk.view.phase?.id).current;
  const accuse = (seat: Named) => desk.closeAfter(nominate(desk, seat, phase));
  return (
    <DeskSheet tall title={t("nominateSheet.title")}>
      <p class="desk-hint">{t("nominateSheet.hint")}</p>
      <SearchList items={living(desk.view)} label={t("nominateSheet.living")} searchFrom={9}>
        {(house) => (
          <button type="button" class="search-row" onClick={() => accuse(house)}>
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>{" "}
            {desk.view.tried?.includes(house.id) && <span class="desk-tag">{t("nominateSheet.tried")}</span>}
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
