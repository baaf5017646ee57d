import { Star } from "lucide-preact";
import type { Leader } from "../../../protocol";
import { FittedName } from "../../../screens/tv/FittedName";
import { t } from "../locales";
import { figure } from "../parts/wording";
import "./Stars.css";

/** The best single players of a quiz that tables play. */
export function Stars({ stars }: { stars: Leader[] }) {
  const scorers = stars.filter(({ points }) => points > 0);
  if (scorers.length === 0) return null;
  return (
    <section class="quiz-stars" aria-label={t("terms.stars")}>
      <h2>
        <Star size="0.9em" fill="currentColor" aria-hidden="true" />
        {t("terms.stars")}
      </h2>
      <ol>
        {scorers.map(({ id, rank, name, points }) => (
          <li key={id}>
            <b>{rank}</b> <FittedName name={name} /> <b>{figure(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
