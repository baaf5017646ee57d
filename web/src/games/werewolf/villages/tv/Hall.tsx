import type { VillagesView } from "../../../../protocol";
import { PageBadge } from "../../../../screens/tv/roster/PageBadge";
import { evenRuns, usePage } from "../../../../screens/tv/roster/pages";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { WinnersFestival } from "../../tv/scenes/WinnersFestival";
import { latestOf, stateOf } from "../parts/state";
import { isNumbered, leadingSide, oddsOf, phaseOf, skyOf, villagesOf } from "../view";
import { headlineOf, tidingsOf } from "./headlines";
import { abreastIn, MOST_ON_A_PAGE, terracesOf } from "./terraces";
import { Valley } from "./Valley";
import { VillageTile } from "./VillageTile";

const PAGE_MS = 10_000;
const TIDING_MS = 4500;
const MOST_IN_FULL = 5;

/** Every village at a glance, under the hall's headline and each village's news in turn. */
export function Hall({ view }: { view: VillagesView }) {
  const { name, round } = phaseOf(view);
  const villages = villagesOf(view);
  const pages = evenRuns(villages, MOST_ON_A_PAGE);
  const page = usePage(pages.length, PAGE_MS, { arrows: true });
  const tiding = usePage(tidingsOf(view).length, TIDING_MS);
  const terraces = terracesOf(pages[page] ?? []);
  const odds = oddsOf(view.wagers);
  const victor = name === "final" && leadingSide(villages);
  const rows = terraces.map((terrace) =>
    terrace.map((village) => (
      <VillageTile
        key={village.id}
        village={village}
        houses={view.village_houses?.[village.id] ?? []}
        state={stateOf(village, latestOf(view.village_news?.[village.id], round))}
        odds={village.winner === undefined ? odds[village.id] : undefined}
        numbered={isNumbered(view)}
        abreast={abreastIn(terraces.length, village.seats)}
        crowned={name === "final"}
        terse={terrace.length > MOST_IN_FULL}
      />
    )),
  );
  return (
    <div class="stage-scene">
      {victor && <WinnersFestival of={victor} />}
      <div class="valley-sky" data-roomy={terraces.length < 3}>
        <FittedHeadline say={() => headlineOf(view, tiding)} />
      </div>
      <PageBadge page={page} count={pages.length} />
      {rows.length > 0 && <Valley sky={skyOf(view)} rows={rows} />}
    </div>
  );
}
