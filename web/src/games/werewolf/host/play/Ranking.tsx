import { Gavel } from "lucide-preact";
import { byName } from "../../../../platform/i18n/names";
import type { Rank, View } from "../../../../protocol";
import { OtherName } from "../../../../screens/host/names/OtherName";
import { t } from "../locales";
import { living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { nominate } from "./nominate";

const MOST_SUSPECTS = 8;

/** The free vote's most named. They can be nominated once it has closed and the rows no longer move. */
export function Ranking({ closed }: { closed: boolean }) {
  const desk = useWerewolfDesk();
  const ranks = (closed ? (desk.view.ranking ?? []) : runningCount(desk.view)).slice(0, MOST_SUSPECTS);
  if (!ranks.length) return null;
  return (
    <section class="desk-card" aria-label={t("ranking.title")}>
      <div>
        <h2>{t("ranking.title")}</h2>
        {closed && <p class="desk-hint">{t("ranking.hint")}</p>}
      </div>
      <ol class="desk-rows">
        {ranks.map((rank) => {
          const row = (
            <>
              <span class="desk-grow">
                {rank.name} <OtherName of={rank} />
              </span>{" "}
              <span class="desk-tag">{t("ranking.votes", { count: rank.votes })}</span>
            </>
          );
          return (
            <li key={rank.id}>
              {closed ? (
                <button type="button" class="desk-row" onClick={() => nominate(desk, rank)}>
                  <Gavel size={20} role="img" aria-label={t("ranking.nominate")} /> {row}
                </button>
              ) : (
                <p class="desk-row">{row}</p>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function runningCount(view: View): Rank[] {
  const named = Object.values(view.votes ?? {});
  return living(view)
    .map(({ id, name }) => ({ id, name, votes: named.filter((seat) => seat === id).length }))
    .filter((rank) => rank.votes > 0)
    .sort((a, b) => b.votes - a.votes || byName(a, b));
}
