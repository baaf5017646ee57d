import { houseNumbered, paintHouse } from "../../../platform/art/houses";
import { amber, earth, ember, sand } from "../../../platform/art/palette";
import { type Drawing, halo, moved, Paper } from "../../../platform/art/paper";
import type { CeremonyStep, Place } from "../../../protocol";
import { cup } from "../../ceremony/art";
import { Drum } from "../../ceremony/Drum";
import { t } from "../../ceremony/locales";
import { listed, placeTotal } from "../../ceremony/words";
import { FittedName } from "../FittedName";
import "./Podium.css";

/** As they stand, from the left. */
const RANKS = [2, 1, 3];

const MOST_NAMED = 2;

const house = (rank: number): Drawing =>
  moved(
    paintHouse(houseNumbered(rank), {
      stone: earth,
      plaster: sand,
      roof: ember,
      timber: earth,
      windows: amber,
    }),
    0,
    66,
    1.15,
  );

/** A step rises when its place is called, so one that a tie has skipped is never seen empty. */
export function Podium({ steps }: { steps: CeremonyStep[] }) {
  const rolling = steps.some(({ id }) => id === "drumroll");
  return (
    <div class="ceremony-podium">
      {RANKS.map((rank) => {
        const place = steps.find((step) => step.place?.rank === rank)?.place;
        return (place || (rank === 1 && rolling)) && <Step key={rank} rank={rank} place={place} />;
      })}
    </div>
  );
}

function Step({ rank, place }: { rank: number; place?: Place }) {
  return (
    <div class="ceremony-step" data-rank={rank}>
      <div key={Boolean(place)} class="ceremony-prize">
        {place ? (
          <svg class="art" viewBox="-85 -75 170 142" aria-hidden="true">
            <Paper of={{ ...halo(amber, 0, 0, 84), ...(rank === 1 ? cup : house(rank)) }} />
          </svg>
        ) : (
          <Drum />
        )}
      </div>
      <div class="ceremony-block">
        <b>{rank}</b>
        {place && (
          <div class="ceremony-holder">
            <FittedName
              name={
                place.seats.length > MOST_NAMED
                  ? t("sharing", { count: place.seats.length })
                  : listed(place.seats, MOST_NAMED)
              }
            />
            <span>{placeTotal(place)}</span>
          </div>
        )}
      </div>
    </div>
  );
}
