import { Eye } from "lucide-preact";
import { SearchList } from "../../../../platform/ui/SearchList";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { roleName } from "../../terms";
import { t } from "../locales";
import { reveal } from "../people/seatEdits";
import { houses, revealable } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import "./Graveyard.css";

export function Graveyard() {
  const desk = useWerewolfDesk();
  const dead = houses(desk.view).filter((house) => !house.alive);
  if (!dead.length) return null;
  return (
    <section class="desk-card desk-graveyard">
      <h2>{t("graveyard.title")}</h2>
      <SearchList items={dead} label={t("graveyard.title")} searchFrom={13}>
        {(house) => (
          <div class="desk-row">
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>
            {revealable(desk.view, house) ? (
              <button
                type="button"
                class="button"
                aria-label={`${t("graveyard.reveal")}: ${house.name}`}
                onClick={() => reveal(desk, house)}
              >
                <Eye size={18} />
                {t("graveyard.reveal")}
              </button>
            ) : (
              <span class="desk-tag">{house.role ? roleName(house.role) : t("graveyard.secret")}</span>
            )}
          </div>
        )}
      </SearchList>
    </section>
  );
}
