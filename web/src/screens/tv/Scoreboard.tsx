import { useComputed } from "@preact/signals";
import { Crown } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { standings } from "../../platform/net/api";
import type { Link } from "../../platform/net/link";
import { useResult } from "../../platform/net/useResult";
import type { Standing } from "../../protocol";
import { t as sharedText } from "../locales";
import { columnName, kindsApart, pointsIn, scoreOf } from "../standings/scores";
import { t } from "./locales";
import { PageBadge } from "./roster/PageBadge";
import { evenRuns, usePage } from "./roster/pages";
import { Subtitle } from "./scenes/Subtitle";
import "./Scoreboard.css";

const ROWS = 10;
const COLUMNS = 2;
/** With more rows than this, two columns give larger type than one. */
const ONE_COLUMN = { plain: 7, apart: 10 };
const PAGE_MS = 9000;
/** After one game a whole team shares the lead, and a wall of gold would single nobody out. */
const MOST_GILDED = 5;

const leads = ({ rank, merit }: Standing) => rank === 1 && merit > 0;

/** The room's standings as they were when `game` finished. */
export function Scoreboard({ link, game }: { link: Link; game: string }) {
  const fetched = useResult("standings", game, useComputed(() => link.view.value?.names).value, standings);
  const table = fetched?.value;
  const kinds = table ? kindsApart(table) : [];
  const rows = table?.rows ?? [];
  const abreast = rows.length > ONE_COLUMN[kinds.length ? "apart" : "plain"] ? COLUMNS : 1;
  const pages = evenRuns(rows, abreast * ROWS);
  const height = Math.ceil((pages[0]?.length ?? 1) / abreast);
  const count = pages.length;
  const page = usePage(count, PAGE_MS, { arrows: true });
  const gilded = rows.filter(leads).length <= MOST_GILDED;
  return (
    <section
      class="stage-layer stage-scores"
      aria-label={t("scoreboard.title")}
      data-apart={kinds.length > 0}
    >
      <div class="stage-scores-head">
        <h1>{t("scoreboard.title")}</h1>
        <Subtitle say={() => t("scoreboard.title")} />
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
            {kinds.length > 0 && <Headings kinds={kinds} />}
            <ol>
              {column.map((standing, row) => (
                <Row
                  key={standing.id}
                  standing={standing}
                  kinds={kinds}
                  turn={row + index * 3}
                  gilded={gilded}
                />
              ))}
            </ol>
          </div>
        ))}
      </div>
      {kinds.length > 0 && <p class="stage-scores-rule">{sharedText("scores.rule")}</p>}
    </section>
  );
}

/** For the eye: each row names its own numbers to a screen reader. */
function Headings({ kinds }: { kinds: string[] }) {
  return (
    <p class="stage-scores-headings" aria-hidden="true">
      {kinds.map((kind) => (
        <span key={kind} class="stage-scores-kind">
          <small>{columnName(kind)}</small>
        </span>
      ))}
      <span class="stage-scores-total">
        <small>{sharedText("scores.merit")}</small>
      </span>
    </p>
  );
}

function Row(props: { standing: Standing; kinds: string[]; turn: number; gilded: boolean }) {
  const { standing, kinds, turn, gilded } = props;
  const { total, gain } = scoreOf(standing, kinds);
  const leading = leads(standing);
  return (
    <li data-gilded={leading && gilded} style={{ "--turn": turn }}>
      <span class="stage-scores-rank">{standing.rank}</span> <Name name={standing.name} />{" "}
      {leading && <Crown size="1em" fill="var(--amber)" aria-hidden="true" />}
      {kinds.map((kind) => (
        <span key={kind} class="stage-scores-kind">
          <span class="visually-hidden">{columnName(kind)}</span> {pointsIn(standing, kind)}{" "}
        </span>
      ))}
      <span class="stage-scores-total">
        {gain > 0 && <span class="stage-scores-gain">+{gain}</span>}{" "}
        <strong>
          {total} <span class="visually-hidden">{t("scoreboard.points")}</span>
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
