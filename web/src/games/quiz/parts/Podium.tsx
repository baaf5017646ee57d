import { Fragment } from "preact";
import { HouseArt } from "../../../platform/art/HouseArt";
import { Paper } from "../../../platform/art/paper";
import type { Leader } from "../../../protocol";
import { CROWN } from "../art/ornaments";
import { t } from "../locales";
import { stepsOf } from "./timing";
import "./Podium.css";

const MOST_HOUSES = 3;

/** In Survival a place can be won with no points, by lasting. */
const meritOf = ({ points, out }: Leader) =>
  points || out ? t("terms.score", { points }) : t("terms.survived");

/** A tower for each place, on which the winners' houses are lit in turn, or all at once if it is `still`. */
export function Podium({ podium, still = false }: { podium: Leader[]; still?: boolean }) {
  if (podium.length === 0) return null;
  return (
    <ol class="quiz-podium" aria-label={t("terms.podium")}>
      {stepsOf(podium).map(({ rank, leaders, at }) => (
        <li
          key={rank}
          data-rank={rank}
          data-shared={leaders.length > 1}
          style={{ "--at": `${still ? 0 : at}ms`, "--sharing": Math.min(MOST_HOUSES, leaders.length) }}
        >
          <div class="quiz-podium-houses">
            {rank === 1 && (
              <svg class="art quiz-podium-crown" viewBox="-50 -64 100 68" aria-hidden="true">
                <Paper of={CROWN} />
              </svg>
            )}
            {leaders.slice(0, MOST_HOUSES).map(({ id }) => (
              <HouseArt key={id} seed={id} lit />
            ))}
          </div>
          <div class="quiz-podium-tower">
            <b>{rank}</b>{" "}
            <p>
              {leaders.map(({ id, name, more }) => (
                <Fragment key={id}>
                  <bdi>{name} </bdi>
                  {more && <bdi>{t("terms.more", { count: more })}</bdi>}
                </Fragment>
              ))}
            </p>
            <small>{leaders[0] && meritOf(leaders[0])}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}
