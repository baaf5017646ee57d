import { words } from "../../lang/language";
import { reducedMotion } from "../../ui/motion";
import { Belt } from "./Belt";
import { type Home, HomeTile } from "./HomeTile";
import { PageBadge } from "./PageBadge";
import { evenRuns, usePage } from "./pages";
import "./Roster.css";

const LARGEST_GRID = 20;
const LARGEST_FOR_TWO_LANES = 60;
const PAGE_MS = 5000;
/** Nearer lanes move a little faster, as they would from a passing cart. */
const LANE_STEP_MS = [2900, 2600, 2300];

const label = words("Köy", "The village");

interface Props {
  homes: Home[];
  /** How many houses fit along a street. */
  across?: number;
}

/** The seats as streets of houses: a grid for a few, and lanes or pages for a crowd. */
export function Roster({ homes, across = 7 }: Props) {
  const lanes = homes.length > LARGEST_FOR_TWO_LANES ? 3 : 2;
  const crowded = homes.length > LARGEST_GRID;
  const pages = crowded && reducedMotion.value ? evenRuns(homes, lanes * across) : [homes];
  const page = usePage(pages.length, PAGE_MS);

  if (crowded && !reducedMotion.value) {
    return (
      <section class="stage-roster" aria-label={label()} style={{ "--streets": lanes }}>
        {LANE_STEP_MS.slice(-lanes).map((stepMs, lane) => (
          <div key={stepMs} class="stage-street">
            <Belt
              items={homes.filter((_, index) => index % lanes === lane)}
              heading="right"
              places={across}
              stepMs={stepMs}
              draw={(home) => <HomeTile {...home} />}
            />
          </div>
        ))}
      </section>
    );
  }

  const streets = evenRuns(pages[page] ?? [], across);
  return (
    <section
      class="stage-roster"
      aria-label={label()}
      style={{ "--streets": streets.length, "--across": Math.max(4, streets[0]?.length ?? 0) }}
      data-roomy={homes.length <= across - 2}
    >
      {streets.map((street, index) => (
        <ul key={index} class="stage-street stage-street-standing">
          {street.map((home) => (
            <li key={home.id}>
              <HomeTile {...home} />
            </li>
          ))}
        </ul>
      ))}
      <PageBadge page={page} count={pages.length} />
    </section>
  );
}
