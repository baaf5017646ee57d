import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { Action } from "../../../../screens/host/controls/Action";
import { newestFirst } from "../../view";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { newsLine, tallyLine } from "./news";

const LATEST = 6;

const text = words(
  {
    title: "Olan biten",
    round: (round: number) => `${round}. tur`,
    start: "Başlangıç",
    all: "Hepsini göster",
  },
  { title: "What has happened", round: (round) => `Round ${round}`, start: "Start", all: "Show everything" },
);

/** Everything that the room has been told, newest first. */
export function Log() {
  const t = text();
  const [all, setAll] = useState(false);
  const log = newestFirst(useWerewolfDesk().view.log);
  if (!log.length) return null;
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      <ol class="desk-log">
        {log.slice(0, all ? undefined : LATEST).map((news) => (
          <li key={news.index}>
            <span class="desk-tag">{news.round ? t.round(news.round) : t.start}</span>
            <p>{newsLine(news)}</p>
            {news.tally && <p class="desk-hint">{tallyLine(news)}</p>}
          </li>
        ))}
      </ol>
      {!all && log.length > LATEST && <Action label={t.all} onClick={() => setAll(true)} />}
    </section>
  );
}
