import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refresh } from "../../../platform/net/query";
import type { Board, BoardRow, BoardWeeks } from "../../../protocol";
import { dayAndTime } from "../../host/account/dates";
import { roomlessGames } from "../../registry";
import { Answer } from "../../site/Answer";
import { Ask } from "../../site/Ask";
import { usePages } from "../../site/usePages";
import { t } from "../locales";
import { ADMIN, removeEntry } from "./api";

const ALL_TIME = "all";

const nameOf = ({ person, guest }: BoardRow) => person?.name ?? guest ?? t("boards.nameless");

export const Boards = () => (
  <>
    {roomlessGames().map(({ path }) => (
      <GameBoards key={path} game={path} />
    ))}
  </>
);

function GameBoards({ game }: { game: string }) {
  const [board, setBoard] = useState(ALL_TIME);
  const [doomed, doom] = useState<BoardRow | null>(null);
  const weeks = usePages<BoardWeeks>("boards", `${ADMIN}/weeks/${game}`);
  const entries = usePages<Board>("boards", `site/boards/${game}/${board}`);
  const choice = (id: string, label: string) => (
    <button
      key={id}
      type="button"
      class="search-row"
      aria-pressed={id === board}
      onClick={() => setBoard(id)}
    >
      {label}
    </button>
  );
  return (
    <div class="admin-accounts">
      <div class="desk-rows">
        {choice(ALL_TIME, t("boards.allTime"))}
        <Answer to={weeks.list}>
          {(page) => page.weeks.map((one) => choice(one.week, t("boards.week", { ...one })))}
        </Answer>
        {weeks.pager}
      </div>
      <section class="desk-card">
        <h2>{board === ALL_TIME ? t("boards.allTime") : board}</h2>
        <Answer to={entries.list}>
          {({ rows }) =>
            rows.length === 0 ? (
              <p class="muted">{t("boards.none")}</p>
            ) : (
              <ul class="desk-rows">
                {rows.map((row) => (
                  <li key={row.run} class="desk-row">
                    <b>{row.rank}</b>
                    <span class="desk-entry">
                      <strong>{nameOf(row)}</strong>
                      {t("boards.score", { points: row.score.points, waves: row.score.waves })}
                      <span class="desk-hint">{dayAndTime(row.at)}</span>
                    </span>
                    <button
                      type="button"
                      class="button quiet"
                      aria-label={t("boards.removeOf", { name: nameOf(row) })}
                      onClick={() => doom(row)}
                    >
                      <Trash2 />
                    </button>
                  </li>
                ))}
              </ul>
            )
          }
        </Answer>
        {entries.pager}
      </section>
      {doomed && (
        <Ask
          danger
          title={t("boards.removeOf", { name: nameOf(doomed) })}
          verb={t("boards.remove")}
          send={() => removeEntry(game, doomed)}
          onDone={() => refresh("boards")}
          onClose={() => doom(null)}
        >
          <p>{t("boards.effect")}</p>
        </Ask>
      )}
    </div>
  );
}
