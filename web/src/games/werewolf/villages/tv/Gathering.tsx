import { textWidth } from "../../../../platform/ui/textWidth";
import type { House, VillagesView } from "../../../../protocol";
import { PageBadge } from "../../../../screens/tv/roster/PageBadge";
import { evenRuns, usePage } from "../../../../screens/tv/roster/pages";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { HouseTile } from "../../tv/HouseTile";
import { Hamlet } from "../parts/Hamlet";
import { isNumbered, villagesOf } from "../view";
import { t } from "./locales";
import { Valley } from "./Valley";
import "./Gathering.css";
import "../../tv/scenes/sky.css";

const PAGE_MS = 8000;
const MOST_ABREAST = 5;
/** Two rows of tables up to this size fit on a page. */
const SMALL_TABLE = 6;

/** Who goes to which table, or who is called to the stage. */
export function Gathering({ view }: { view: VillagesView }) {
  const villages = villagesOf(view);
  const lines = Math.max(0, ...villages.map(({ seats }) => seats));
  const pages = evenRuns(villages, MOST_ABREAST * (lines > SMALL_TABLE ? 1 : 2));
  const page = usePage(pages.length, PAGE_MS, { arrows: true });
  const housesOf = (table = ""): House[] => view.village_houses?.[table] ?? [];
  if (view.phase?.finalists) {
    return (
      <div class="stage-scene">
        <div class="stage-sky">
          <FittedHeadline
            say={() => ({ motif: "lantern", title: t("finalists.title"), aside: t("finalists.aside") })}
          />
        </div>
        <Roster Tile={HouseTile} homes={housesOf(villages[0]?.id)} />
      </div>
    );
  }
  const columns = lines > 8 && villages.length <= 3 ? 2 : 1;
  const tables = (pages[page] ?? []).map(({ id, name, number }) => (
    <li
      key={id}
      class="valley-village valley-table"
      style={{ "--lines": Math.ceil(lines / columns), "--columns": columns }}
    >
      <div class="valley-picture">
        <Hamlet houses={housesOf(id)} abreast={8} />
      </div>
      <div class="valley-plate">
        <h2>
          {isNumbered(view) && <span class="valley-number">{number}</span>}{" "}
          <bdi class="stage-one-line" style={{ "--ems": textWidth(name) }}>
            {name}
          </bdi>
        </h2>
        <ul>
          {housesOf(id).map((house) => (
            <li key={house.id} class="stage-one-line" style={{ "--ems": textWidth(house.name) }}>
              <bdi>{house.name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </li>
  ));
  return (
    <div class="stage-scene">
      <div class="valley-sky">
        <FittedHeadline say={() => ({ title: t("gathering.title"), aside: t("gathering.aside") })} />
      </div>
      <PageBadge page={page} count={pages.length} />
      <Valley sky="dusk" rows={evenRuns(tables, MOST_ABREAST)} />
    </div>
  );
}
