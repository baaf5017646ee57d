import { byName } from "../../../../platform/i18n/names";
import { RankRow } from "../../../../screens/player/standings/RankRow";
import { isSpeech } from "../../autopilot/lines";
import { liveRanking } from "../../tv/scenes/liveRanking";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Ballots } from "./Ballots";
import { Houses } from "./Houses";
import "./Board.css";

const MOST_RANKED = 10;

/** What the TV would show. It reads only public fields, so it is the same for every role. */
export function Board({ view, me, phase }: Seat) {
  const houses = Object.values(view.houses ?? {}).sort(byName);
  const closed = phase.name === (phase.autopilot ? "defence" : "discussion") ? view.ranking : undefined;
  const ranks = phase.name === "poll" ? liveRanking(houses, view.votes ?? {}) : (closed ?? []);
  return (
    <section class="phone-stack phone-board" aria-label={t("board.board")}>
      {phase.accused && !isSpeech(phase) && <Ballots view={view} phase={phase} />}
      {ranks.length > 0 && (
        <div class="phone-stack">
          <h2 class="phone-label">{t("board.ranking")}</h2>
          <ol class="phone-ranks" aria-label={t("board.ranking")}>
            {ranks.slice(0, MOST_RANKED).map(({ id, name, votes }) => (
              <RankRow
                key={id}
                rank={1 + ranks.findIndex((first) => first.votes === votes)}
                name={name}
                own={id === me.seat?.id}
                figure={votes}
              />
            ))}
          </ol>
        </div>
      )}
      <Houses houses={houses} view={view} />
    </section>
  );
}
