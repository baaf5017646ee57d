import { HouseArt } from "../../../../platform/art/HouseArt";
import { words } from "../../../../platform/i18n/language";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { House, View } from "../../../../protocol";
import { roleNames } from "../../terms";

const SEARCH_FROM = 25;

const texts = words(
  {
    village: "Köyün evleri",
    count: (living: number, all: number) => `Hayatta: ${living}/${all}`,
    dead: "Öldü",
    ready: "Hazır",
    voted: "Oy verdi",
    pass: "Pas",
  },
  {
    village: "The village's houses",
    count: (living, all) => `${living} of ${all} alive`,
    dead: "Dead",
    ready: "Ready",
    voted: "Voted",
    pass: "Pass",
  },
);

/** A trial's ballots have a list of their own. */
function choiceOf(seat: string, view: View): string | undefined {
  const choice = view.phase?.accused ? undefined : view.votes?.[seat];
  if (choice === "ready" || choice === "voted" || choice === "pass") return texts()[choice];
  const suspect = choice && view.houses?.[choice];
  return suspect ? `» ${suspect.name}` : undefined;
}

/** Who lives, and every role that the room has been told. */
export function Houses({ houses, view }: { houses: House[]; view: View }) {
  const living = houses.filter(({ alive }) => alive);
  const all = [...living, ...houses.filter(({ alive }) => !alive)];
  return (
    <div class="phone-stack phone-houses">
      <h2 class="phone-label">{texts().count(living.length, all.length)}</h2>
      <SearchList items={all} label={texts().village} searchFrom={SEARCH_FROM}>
        {({ id, name, alive, role }) => (
          <div class="phone-house" data-alive={alive}>
            <HouseArt seed={id} lit={alive} />
            <p>
              <bdi>{name}</bdi>{" "}
              <small>
                {[role && roleNames()[role], alive ? choiceOf(id, view) : texts().dead]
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
