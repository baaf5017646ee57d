import { useState } from "preact/hooks";
import { Action } from "../../../../screens/host/controls/Action";
import { newestFirst } from "../../view";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { newsLine, tallyLine } from "./news";
import "./Log.css";

const LATEST = 6;

/** Everything that the room has been told, newest first. */
export function Log() {
  const [all, setAll] = useState(false);
  const log = newestFirst(useWerewolfDesk().view.log);
  if (!log.length) return null;
  return (
    <section class="desk-card" aria-label={t("log.title")}>
      <h2>{t("log.title")}</h2>
      <ol class="desk-log">
        {log.slice(0, all ? undefined : LATEST).map((news) => (
          <li key={news.index}>
            <span class="desk-tag">
              {news.round ? t("log.round", { round: news.round }) : t("log.start")}
            </span>
            <p>{newsLine(news)}</p>
            {news.tally && <p class="desk-hint">{tallyLine(news)}</p>}
          </li>
        ))}
      </ol>
      {!all && log.length > LATEST && <Action label={t("log.all")} onClick={() => setAll(true)} />}
    </section>
  );
}
