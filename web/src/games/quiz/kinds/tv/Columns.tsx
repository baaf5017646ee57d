import { Star } from "lucide-preact";
import type { Shown } from "../kind";
import { t } from "../locales";
import "./charts.css";

/** A rating's scale. At the close a column rises over each star, and then the mean is told. */
export function Columns({ asked: { top = 0, low, high }, solution, mean }: Shown & { mean?: string }) {
  const ratings = solution?.ratings;
  const most = Math.max(1, ...(ratings ?? []));
  return (
    <div class="quiz-chart quiz-columns" data-closed={Boolean(ratings)}>
      <ol>
        {Array.from({ length: top }, (_, place) => (
          <li key={place} style={{ "--turn": place, "--height": (ratings?.[place] ?? 0) / most }}>
            {ratings && (
              <div>
                <b>{ratings[place]}</b>
                <i />
              </div>
            )}
            <span>
              <Star aria-hidden="true" />
              {place + 1}
            </span>
          </li>
        ))}
      </ol>
      <p>
        <span>{low}</span> <span>{high}</span>
      </p>
      {mean && (
        <aside>
          <strong>{mean}</strong> {t("rating.mean", { top })}
        </aside>
      )}
    </div>
  );
}
