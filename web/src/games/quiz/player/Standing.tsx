import { Flame } from "lucide-preact";
import type { Leader, Mine, QuizView } from "../../../protocol";
import { RankRow } from "../../../screens/player/standings/RankRow";
import { t as quizText } from "../locales";
import { figure } from "../parts/wording";
import { t } from "./locales";
import "./Standing.css";

/** Where the player stands, and their table. */
export function Standing({ quiz: { mine, table, phase, podium, bill, solution } }: { quiz: QuizView }) {
  if (!mine || !bill?.scored) return null;
  // Nobody is first while nobody has scored, or outlasted another.
  const outlasted = bill?.rules.mode === "survival" && solution && solution.left < mine.of;
  const decided = podium ? podium.length > 0 : outlasted;
  const placeOf = ({ rank, points }: Mine | Leader) =>
    rank > 1 || points || decided ? t("ordinal", { rank }) : "–";
  return (
    <>
      <ul class="phone-tally quiz-hand-tally" aria-label={t("standing.own")}>
        <li>
          <b>{placeOf(mine)}</b> {t("standing.among", { players: mine.of })}
        </li>
        <li>
          <b>{figure(mine.points)}</b> {quizText("terms.points")}
        </li>
        {mine.streak > 1 && phase?.name !== "final" && (
          <li data-total>
            <b>
              <Flame size="0.8em" fill="var(--ember)" aria-hidden="true" />
              {mine.streak}
            </b>{" "}
            {t("standing.streak")}
          </li>
        )}
      </ul>
      {table && (
        <ol class="phone-ranks" aria-label={t("standing.table")}>
          <RankRow
            rank={placeOf(table)}
            name={table.name}
            own={false}
            detail={table.out ? `${t("standing.table")} · ${quizText("terms.out")}` : t("standing.table")}
            figure={figure(table.points)}
          />
        </ol>
      )}
    </>
  );
}
