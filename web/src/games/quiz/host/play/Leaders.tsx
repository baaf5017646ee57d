import { ArrowDown, ArrowUp } from "lucide-preact";
import type { Leader } from "../../../../protocol";
import { t as quizText } from "../../locales";
import { figure } from "../../parts/wording";
import { t } from "../locales";

interface Props {
  title: string;
  leaders: Leader[];
  /** Shows what the last question changed. */
  moving?: boolean;
  /** The quiz has a winner, who in Survival may have no points. */
  won?: boolean;
}

export function Leaders({ title, leaders, moving, won }: Props) {
  if (!won && !leaders.some(({ points, out }) => points || out)) return null;
  const more = leaders[leaders.length - 1]?.more;
  return (
    <section class="desk-card" aria-label={title}>
      <h2>{title}</h2>
      <ol class="desk-standings">
        {leaders.map(({ id, name, rank, was, points, gained, out }) => (
          <li key={id} class="desk-line">
            <span class="desk-tag">{rank}.</span>{" "}
            <span class="desk-grow">
              {name} {out && <small class="desk-hint">{t("leaders.out")}</small>}
            </span>
            {moving && (
              <span class="desk-tag">
                {/* Before the first points everyone shared the lead, and nobody falls from that. */}
                {rank < was && (
                  <ArrowUp size={16} color="var(--sage)" role="img" aria-label={t("leaders.rose")} />
                )}
                {rank > was && leaders.some((one) => one.points > one.gained) && (
                  <ArrowDown size={16} role="img" aria-label={t("leaders.fell")} />
                )}
                {gained > 0 && `+${figure(gained)} `}
              </span>
            )}
            <strong>{figure(points)}</strong>
          </li>
        ))}
      </ol>
      {more && <p class="desk-hint">{quizText("terms.more", { count: more })}</p>}
    </section>
  );
}
