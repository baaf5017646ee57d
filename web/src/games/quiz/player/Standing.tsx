import { Flame } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Leader, Mine, QuizView } from "../../../protocol";
import { RankRow } from "../../../screens/player/standings/RankRow";
import { figure, terms } from "../parts/wording";
import "./Standing.css";

const texts = words(
  { own: "Durumun", among: (players: number) => `${players} kişi içinde`, streak: "seri", table: "Masan" },
  { own: "Your standing", among: (players) => `of ${players}`, streak: "in a row", table: "Your table" },
);

const ENGLISH_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const englishOrdinals = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = words(
  (rank: number) => `${rank}.`,
  (rank: number) => `${rank}${ENGLISH_ENDINGS[englishOrdinals.select(rank)]}`,
);

/** Where the player stands, and their table. */
export function Standing({ quiz: { mine, table, phase, podium, bill, solution } }: { quiz: QuizView }) {
  if (!mine) return null;
  // Nobody is first while nobody has scored, or outlasted another.
  const outlasted = bill?.rules.mode === "survival" && solution && solution.left < mine.of;
  const decided = podium ? podium.length > 0 : outlasted;
  const placeOf = ({ rank, points }: Mine | Leader) =>
    rank > 1 || points || decided ? ordinal()(rank) : "–";
  return (
    <>
      <ul class="phone-tally quiz-hand-tally" aria-label={texts().own}>
        <li>
          <b>{placeOf(mine)}</b> {texts().among(mine.of)}
        </li>
        <li>
          <b>{figure(mine.points)}</b> {terms().points}
        </li>
        {mine.streak > 1 && phase?.name !== "final" && (
          <li data-total>
            <b>
              <Flame size="0.8em" fill="var(--ember)" aria-hidden="true" />
              {mine.streak}
            </b>{" "}
            {texts().streak}
          </li>
        )}
      </ul>
      {table && (
        <ol class="phone-ranks" aria-label={texts().table}>
          <RankRow
            rank={placeOf(table)}
            name={table.name}
            own={false}
            detail={table.out ? `${texts().table} · ${terms().out}` : texts().table}
            figure={figure(table.points)}
          />
        </ol>
      )}
    </>
  );
}
