import { useComputed } from "@preact/signals";
import { Crown } from "lucide-preact";
import { call } from "../../../platform/net/api";
import type { Link } from "../../../platform/net/link";
import { usePoll } from "../../../platform/net/query";
import type { SeasonTable } from "../../../protocol";
import { FittedName } from "../../tv/FittedName";
import { PageBadge } from "../../tv/roster/PageBadge";
import { evenRuns, usePage } from "../../tv/roster/pages";
import { t } from "../locales";
import "./SeasonBoard.css";

const ROWS = 8;
/** A hall waits through no more pages than this. The link has everyone. */
const MOST_SHOWN = 40;
const PAGE_MS = 9000;
const ASK_EVERY_MS = 3000;

const load = (room: string) => call<SeasonTable>("GET", `rooms/${room}/season/table`);

/** The table of the season that the room is in. It follows the host's matching while it is up. */
export function SeasonBoard({ link, room }: { link: Link; room: string }) {
  const names = useComputed(() => link.view.value?.names).value;
  const table = usePoll(["seasonBoard", room, names], load, ASK_EVERY_MS);
  const pages = evenRuns(table?.rows.slice(0, MOST_SHOWN) ?? [], ROWS);
  const page = usePage(pages.length, PAGE_MS, { arrows: true });
  return (
    <section class="stage-layer stage-season" aria-label={t("card.title")}>
      <header>
        <h1 class="stage-one-line" data-long={(table?.name.length ?? 0) > 30}>
          {table?.name ?? t("card.title")}
        </h1>
        <PageBadge page={page} count={pages.length} />
      </header>
      {table?.count === 0 && <p class="stage-season-empty">{t("shared.empty")}</p>}
      {table && pages.length > 0 && (
        <table key={page}>
          <thead>
            <tr>
              <td />
              <td class="stage-season-after">
                {t("ranking.after", { evenings: table.evenings.length })}{" "}
                {table.best && `· ${t("board.best", { best: table.best })}`}
              </td>
              <th scope="col">{t("ranking.played")}</th>
              <th scope="col">{t("ranking.wins")}</th>
              <th scope="col">{t("board.last")}</th>
              <th scope="col">{t("ranking.points")}</th>
            </tr>
          </thead>
          <tbody>
            {pages[page]?.map((row, turn) => {
              const last = row.evenings[row.evenings.length - 1] ?? null;
              return (
                <tr key={row.id} data-leads={row.rank === 1 && row.points > 0} style={{ "--turn": turn }}>
                  <td>{row.rank}</td>
                  <th scope="row">
                    <FittedName name={row.name} />
                  </th>
                  <td>{row.played}</td>
                  <td>
                    {row.wins > 0 && <Crown size="0.75em" fill="currentColor" aria-hidden="true" />}{" "}
                    {row.wins || "·"}
                  </td>
                  <td>{last ?? "·"}</td>
                  <td>{row.points}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}
