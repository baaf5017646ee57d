import { Eye } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { SearchList } from "../../../../platform/ui/SearchList";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { roleNames } from "../../terms";
import { reveal } from "../people/seatEdits";
import { houses, revealable } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  { title: "Ölenler", reveal: "Rolü aç", secret: "rolü gizli" },
  { title: "The dead", reveal: "Reveal", secret: "role secret" },
);

export function Graveyard() {
  const t = text();
  const desk = useWerewolfDesk();
  const dead = houses(desk.view).filter((house) => !house.alive);
  if (!dead.length) return null;
  return (
    <section class="desk-card desk-graveyard">
      <h2>{t.title}</h2>
      <SearchList items={dead} label={t.title} searchFrom={13}>
        {(house) => (
          <div class="desk-row">
            <span class="desk-grow">
              {house.name} <OtherName of={house} />
            </span>
            {revealable(desk.view, house) ? (
              <button
                type="button"
                class="button"
                aria-label={`${t.reveal}: ${house.name}`}
                onClick={() => reveal(desk, house)}
              >
                <Eye size={18} />
                {t.reveal}
              </button>
            ) : (
              <span class="desk-tag">{house.role ? roleNames()[house.role] : t.secret}</span>
            )}
          </div>
        )}
      </SearchList>
    </section>
  );
}
