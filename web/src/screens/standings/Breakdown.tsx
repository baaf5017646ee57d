import type { Standing, Standings } from "../../protocol";
import { t } from "../locales";
import { gameNamed } from "../registry";
import { figure, scoreOf, signed, times } from "./scores";
import "./Breakdown.css";

/** One seat's total as a sum: a line for each game that it played, and its bonus points. */
export function Breakdown({ table, row }: { table: Standings; row: Standing }) {
  const theirs = new Set([row.id, ...row.members.map(({ id }) => id)]);
  const reasons = table.bonuses.flatMap(({ to, reason }) => (theirs.has(to.id) && reason) || []);
  return (
    <dl class="breakdown">
      {table.played.map(({ game, kind, weight }, index) => {
        const share = row.shares[game];
        if (!share) return null;
        const values = { points: share.points, merit: share.merit };
        return (
          <div key={game}>
            <dt>
              {index + 1}. {gameNamed(kind)?.names().title}
              <small>
                {t("breakdown.share", values)} {weight !== 1 && <b>{times(weight)}</b>}
              </small>
            </dt>
            <dd>{table.in_wins ? share.points : share.counted}</dd>
          </div>
        );
      })}
      {(row.bonus !== 0 || reasons.length > 0) && (
        <div>
          <dt>
            {t("scores.bonus")}
            <small>
              <bdi>{reasons.join(" · ")}</bdi>
            </small>
          </dt>
          <dd>{signed(row.bonus)}</dd>
        </div>
      )}
      <div data-total>
        <dt>{t("breakdown.total")}</dt>
        <dd>{figure(scoreOf(row, table).total)}</dd>
      </div>
    </dl>
  );
}
