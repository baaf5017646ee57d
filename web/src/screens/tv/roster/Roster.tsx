import type { ComponentType } from "preact";
import { reducedMotion } from "../../../platform/ui/motion";
import { t } from "../locales";
import { Belt } from "./Belt";
import { type Home, HomeTile } from "./HomeTile";
import { PageBadge } from "./PageBadge";
import { evenRuns, usePage } from "./pages";
import { Terrace } from "./Terrace";
import { useHorizon } from "./useHorizon";
import "./Roster.css";

const LARGEST_GRID = 20;
const LARGEST_FOR_TWO_LANES = 60;
const PAGE_MS = 5000;
const FARTHEST_LANE_STEP_MS = 2900;
/** Nearer lanes move a little faster, as they would from a passing cart. */
const QUICKER_BY_MS = 300;

interface Props<H extends Home> {
  homes: H[];
  Tile?: ComponentType<H>;
  /** How many houses fit along a street. */
  across?: number;
}

/** The seats as streets of houses on a hillside: a grid for a few, and lanes or pages for a crowd. */
export function Roster<H extends Home>({ homes, Tile = HomeTile, across = 7 }: Props<H>) {
  const drawHome = (home: H) => <Tile key={home.id} {...home} />;
  const lanes = homes.length > LARGEST_FOR_TWO_LANES ? 3 : 2;
  const crowded = homes.length > LARGEST_GRID;
  const moving = crowded && !reducedMotion.value;
  const pages = crowded && !moving ? evenRuns(homes, lanes * across) : [homes];
  const page = usePage(pages.length, PAGE_MS);
  // Houses come in from the left, so a lane reads in order when it takes them last first.
  const streets = moving
    ? evenRuns(homes, Math.ceil(homes.length / lanes)).map((street) => street.reverse())
    : evenRuns(pages[page] ?? [], across);
  const widest = streets[0]?.length ?? 0;

  return (
    <section
      ref={useHorizon(streets.length)}
      class="stage-roster"
      aria-label={t("roster.label")}
      style={{ "--streets": streets.length, "--across": moving ? across : Math.max(across - 2, widest) }}
      data-roomy={streets.length <= 2 && widest <= across - 2}
    >
      {streets.map((street, level) => (
        <div key={level} class="stage-street">
          {level > 0 && <Terrace level={level} />}
          {moving ? (
            <Belt
              items={street}
              heading="right"
              places={across}
              stepMs={FARTHEST_LANE_STEP_MS - level * QUICKER_BY_MS}
              draw={drawHome}
            />
          ) : (
            <ul class="stage-street-row">
              {street.map((home) => (
                <li key={home.id}>{drawHome(home)}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
      <PageBadge page={page} count={pages.length} />
    </section>
  );
}
