import { useComputed } from "@preact/signals";
import { Crown } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import type { Link } from "../../platform/net/link";
import type { Standing, Standings } from "../../protocol";
import { t as ceremonyText } from "../ceremony/locales";
import { t as sharedText } from "../locales";
import { type Column, columnsOf, figure, hasParts, ruleOf, scoreOf } from "../standings/scores";
import { useStandings } from "../standings/useStandings";
import { t } from "./locales";
import { PageBadge } from "./roster/PageBadge";
import { evenRuns, usePage } from "./roster/pages";
import { Subtitle } from "./scenes/Subtitle";
import "./Scoreboard.css";

const ROWS = 10;
const COLUMNS = 2;
/** With more rows than this, two columns give larger type than one. */
const ONE_COLUMN = { plain: 7, apart: 10 };
/** More figures than this leave a name no room in half the width. */
const MOST_FIGURES_ABREAST = 2;
const PAGE_MS = 9000;
/** After one game a whole team shares the lead, and a wall of gold would single nobody out. */
const MOST_GILDED = 5;

const leads = ({ rank, merit }: Standing) => rank === 1 && merit > 0;

const placed = (rows: Standing[]) => rows.flatMap((row) => (row.place ? { ...row, rank: row.place } : []));

/** The room's standings. As the ceremony's `farewell` they are ranked as its podium was. */
export function Scoreboard({ link, room, farewell }: { link: Link; room: string; farewell?: boolean }) {
  const names = useComputed(() => link.view.value?.names).value;
  const evening = useComputed(() => link.view.value?.evening).value;
  const fetched = useStandings(room, { names, evening });
  const title = () => (farewell ? ceremonyText("farewell") : t("scoreboard.title"));
  const table = fetched?.value;
  const rows = farewell ? placed(table?.rows ?? []) : (table?.rows ?? []);
  // Between the curtains, many names and each game's points would both be small print. Phones have the sums.
  const bare = farewell && rows.length > ONE_COLUMN.apart;
  const columns = table && !bare ? columnsOf(table) : [];
  const rule = table && !bare && ruleOf(table);
  const crowded = rows.length > ONE_COLUMN[columns.length ? "apart" : "plain"];
  const abreast = crowded && columns.length <= MOST_FIGURES_ABREAST ? COLUMNS : 1;
  const pages = evenRuns(rows, abreast * ROWS);
  const height = Math.ceil((pages[0]?.length ?? 1) / abreast);
  const count = pages.length;
  const page = usePage(count, PAGE_MS, { arrows: true });
  const gilded = rows.filter(leads).length <= MOST_GILDED;
  return (
    <section
      class="stage-layer stage-scores"
      aria-label={t("scoreboard.title")}
      data-apart={columns.length > 0}
      data-parts={Boolean(table && hasParts(table))}
    >
      <div class="stage-scores-head">
        <h1>{title()}</h1>
        <Subtitle say={title} />
        <p>
          {table
            ? sharedText("scores.after", { games: table.games })
            : fetched?.refusal
              ? refusalTexts()[fetched.refusal]
              : t("scoreboard.counting")}
        </p>
        <PageBadge page={page} count={count} />
      </div>
      <div key={page} class="stage-scores-page" data-columns={abreast} style={{ "--rows": height }}>
        {evenRuns(pages[page] ?? [], height).map((column, index) => (
          <div key={index} class="stage-scores-column">
            {columns.length > 0 && <Headings columns={columns} inWins={table?.in_wins} />}
            <ol>
              {table &&
                column.map((standing, row) => (
                  <Row
                    key={standing.id}
                    standing={standing}
                    table={table}
                    columns={columns}
                    turn={row + index * 3}
                    gilded={gilded}
                  />
                ))}
            </ol>
          </div>
        ))}
      </div>
      {rule && <p class="stage-scores-rule">{rule}</p>}
    </section>
  );
}

/** For the eye: each row names its own numbers to a screen reader. */
function Headings({ columns, inWins }: { columns: Column[]; inWins?: boolean }) {
  return (
    <p class="stage-scores-headings" aria-hidden="true">
      {columns.map(({ heading }) => (
        <span key={heading} class="stage-scores-kind">
          <small>{heading}</small>
        </span>
      ))}
      <span class="stage-scores-total">
        <small>{sharedText(inWins ? "scores.points" : "scores.merit")}</small>
      </span>
    </p>
  );
}

function Row(props: {
  standing: Standing;
  table: Standings;
  columns: Column[];
  turn: number;
  gilded: boolean;
}) {
  const { standing, table, columns, turn, gilded } = props;
  const { total, gain } = scoreOf(standing, table);
  const leading = leads(standing);
  return (
    <li data-gilded={leading && gilded} style={{ "--turn": turn }}>
      <span class="stage-scores-rank">{standing.rank}</span> <Name name={standing.name} />{" "}
      {leading && <Crown size="1em" fill="var(--amber)" aria-hidden="true" />}
      {columns.map(({ heading, of }) => (
        <span key={heading} class="stage-scores-kind">
          <span class="visually-hidden">{heading}</span> {of(standing)}{" "}
        </span>
      ))}
      <span class="stage-scores-total">
        {gain > 0 && !hasParts(table) && <span class="stage-scores-gain">+{gain}</span>}{" "}
        <strong>
          {figure(total)} <span class="visually-hidden">{t("scoreboard.points")}</span>
        </strong>
      </span>
    </li>
  );
}

/** A long name shrinks alone, so that it does not make small print of the others. */
function Name({ name }: { name: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const { current } = box;
    if (!current) return;
    delete current.dataset.long;
    if (current.scrollWidth <= current.clientWidth) return;
    current.style.setProperty("--fit", String((0.97 * current.clientWidth) / current.scrollWidth));
    current.dataset.long = "true";
  });
  return (
    <span class="stage-scores-name" ref={box}>
      {name}
    </span>
  );
}
