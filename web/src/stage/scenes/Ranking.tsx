import { words } from "../../lang/language";
import type { House, Rank } from "../../protocol";
import "./Ranking.css";

const ROWS = 5;

const texts = words(
  { label: "En çok oy alanlar", more: (count: number) => `ve ${count} isim daha` },
  { label: "Most named", more: (count) => `and ${count} more` },
);

/** An open free vote as it stands. Groups' votes name nobody until the close. */
export function liveRanking(houses: House[], votes: Record<string, string>): Rank[] {
  const counts = new Map<string, number>();
  for (const vote of Object.values(votes)) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  return houses
    .map(({ id, name }) => ({ id, name, votes: counts.get(id) ?? 0 }))
    .filter((rank) => rank.votes)
    .sort((a, b) => b.votes - a.votes);
}

export function Ranking({ ranks }: { ranks: Rank[] }) {
  const most = ranks[0]?.votes ?? 1;
  const shown = ranks.slice(0, ROWS);
  return (
    <section class="stage-ranking" aria-label={texts().label}>
      <ol style={{ "--rows": shown.length }}>
        {shown.map(({ id, name, votes }, row) => (
          <li key={id} data-leading={votes === most} style={{ transform: `translateY(${row * 100}%)` }}>
            <div class="stage-ranking-bar" style={{ transform: `scaleX(${votes / most})` }} />
            <span class="stage-one-line">{name}</span> <strong>{votes}</strong>
          </li>
        ))}
      </ol>
      {ranks.length > ROWS && <p>{texts().more(ranks.length - ROWS)}</p>}
    </section>
  );
}
