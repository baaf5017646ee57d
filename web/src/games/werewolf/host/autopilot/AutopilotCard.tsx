import { UserMinus } from "lucide-preact";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { hostPlays } from "../../../../screens/host/roster";
import { removeSeat } from "../people/seatEdits";
import { living, mayRemove } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { t } from "./locales";

/** In place of the moderator's script. */
export function AutopilotCard() {
  const desk = useWerewolfDesk();
  return (
    <section class="desk-card" aria-label={t("card.title")}>
      <h2>{t("card.title")}</h2>
      <p class="desk-hint">{hostPlays(desk.view) ? t("card.playing") : t("card.watching")}</p>
      <Action icon={UserMinus} label={t("card.remove")} onClick={() => desk.open(<RemoveSheet />)} />
    </section>
  );
}

function RemoveSheet() {
  const desk = useWerewolfDesk();
  const houses = living(desk.view).filter(({ id }) => mayRemove(desk.view, id));
  return (
    <DeskSheet tall title={t("card.who")}>
      <SearchList items={houses} label={t("card.living")} searchFrom={9}>
        {(house) => (
          <button type="button" class="search-row" onClick={() => desk.closeAfter(removeSeat(desk, house))}>
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
