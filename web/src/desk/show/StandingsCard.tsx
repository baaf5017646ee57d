import { Download } from "lucide-preact";
import { language, words } from "../../lang/language";
import { standings, standingsSheet } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import "./show.css";

const LEADERS = 10;

const text = words(
  {
    title: "Puan durumu",
    after: (games: number) => `${games} oyunun ardından`,
    more: (count: number) => `Kalan ${count} satır dosyada.`,
    download: "Puanları indir (CSV)",
  },
  {
    title: "Standings",
    after: (games) => (games === 1 ? "After 1 game" : `After ${games} games`),
    more: (count) => `${count} more in the file.`,
    download: "Download the standings (CSV)",
  },
);

/** The leaders, for the moderator to read out, and the whole table to take home. */
export function StandingsCard({ game }: { game: string }) {
  const t = text();
  const table = useFetched(game, standings)?.value;
  if (!table) return null;
  return (
    <section class="desk-card" aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <p class="desk-hint">{t.after(table.games)}</p>
      </div>
      <ol class="desk-standings">
        {table.rows.slice(0, LEADERS).map((row) => (
          <li key={row.id} class="desk-line">
            <span class="desk-tag">{row.rank}.</span>
            <span class="desk-grow">{row.name}</span>
            {row.gained > 0 && <span class="desk-tag">+{row.gained}</span>}
            <strong>{row.points}</strong>
          </li>
        ))}
      </ol>
      {table.rows.length > LEADERS && <p class="desk-hint">{t.more(table.rows.length - LEADERS)}</p>}
      <a class="button" href={standingsSheet(game, language.value)} download>
        <Download size="1.25em" />
        {t.download}
      </a>
    </section>
  );
}
