import { useFit } from "../../../../platform/ui/useFit";
import type { Rank } from "../../../../protocol";
import { t } from "../locales";
import "./Ranking.css";

const ROWS = 5;

export function Ranking({ ranks }: { ranks: Rank[] }) {
  const most = ranks[0]?.votes ?? 1;
  const shown = ranks.slice(0, ROWS);
  return (
    <section
      class="stage-ranking"
      aria-label={t("ranking.label")}
      ref={useFit(Math.min(ranks.length, ROWS + 1))}
    >
      <div class="fit-text">
        <div class="stage-ranking-panel">
          <ol style={{ "--rows": shown.length }}>
            {shown.map(({ id, name, votes }, row) => (
              <li key={id} data-leading={votes === most} style={{ transform: `translateY(${row * 100}%)` }}>
                <div class="stage-ranking-bar" style={{ transform: `scaleX(${votes / most})` }} />
                <span class="stage-one-line">{name}</span> <strong>{votes}</strong>
              </li>
            ))}
          </ol>
          {ranks.length > ROWS && <p>{t("ranking.more", { count: ranks.length - ROWS })}</p>}
        </div>
      </div>
    </section>
  );
}
