import { HouseArt } from "../../../../platform/art/HouseArt";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { House, View } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";

const SEARCH_FROM = 25;

/** A trial's ballots have a list of their own. */
function choiceOf(seat: string, view: View): string | undefined {
  const choice = view.phase?.accused ? undefined : view.votes?.[seat];
  if (choice === "ready" || choice === "voted" || choice === "pass") return t(`houses.${choice}`);
  const suspect = choice && view.houses?.[choice];
  return suspect ? `» ${suspect.name}` : undefined;
}

/** Who lives, and every role that the room has been told. */
export function Houses({ houses, view }: { houses: House[]; view: View }) {
  const living = houses.filter(({ alive }) => alive);
  const all = [...living, ...houses.filter(({ alive }) => !alive)];
  return (
    <div class="phone-stack phone-houses">
      <h2 class="phone-label">{t("houses.count", { living: living.length, all: all.length })}</h2>
      <SearchList items={all} label={t("houses.village")} searchFrom={SEARCH_FROM}>
        {({ id, name, alive, role }) => (
          <div class="phone-house" data-alive={alive}>
            <HouseArt seed={id} lit={alive} />
            <p>
              <bdi>{name}</bdi>{" "}
              <small>
                {[role && roleName(role), alive ? choiceOf(id, view) : t("houses.dead")]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </p>
          </div>
        )}
      </SearchList>
    </div>
  );
}
