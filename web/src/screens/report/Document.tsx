import { useEffect } from "preact/hooks";
import { Village } from "../../platform/art/Village";
import type { Report, ReportFact, ReportSection } from "../../protocol";
import { inRoom, plated } from "../branding/brand";
import { day } from "../host/account/dates";
import { Chart } from "./Chart";
import { written } from "./cells";
import { t } from "./locales";
import { Table } from "./Table";
import { type Authored, Plain, useAuthored } from "./useAuthored";
import "./Document.css";

/** The report as a sheet of paper. A client's colour only ornaments it, so any is legible. */
export function Document({ report, room }: { report: Report; room: string }) {
  const { title, branding } = report;
  const brand = branding.colour ?? branding.accent;
  // A browser names the PDF after it.
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <article class="paper" style={brand ? { "--brand": brand } : undefined}>
      {!brand && !branding.logo && (
        <div class="paper-village">
          <Village sky="dusk" />
        </div>
      )}
      <header>
        <div class="paper-heading">
          <p>{t("document.dated", { day: day(report.at) })}</p>
          <h1>{title}</h1>
        </div>
        {plated(branding.logo, inRoom(room), "small")}
      </header>
      <Facts facts={report.facts} />
      {report.evening.map((table) => (
        <Table key={table.title} table={table} heading="h2" />
      ))}
      {report.games.map((game) => (
        <Game key={game.title} game={game} room={room} />
      ))}
    </article>
  );
}

function Game({ game, room }: { game: ReportSection; room: string }) {
  const Rich = useAuthored(game.game);
  return (
    <section class="paper-game">
      <div class="paper-opening">
        <h2>{game.title}</h2>
        <Facts facts={game.facts} Rich={Rich} />
      </div>
      {game.charts.length > 0 && (
        <ol class="paper-charts">
          {game.charts.map((chart) => (
            <Chart key={chart.number} chart={chart} room={room} Rich={Rich} />
          ))}
        </ol>
      )}
      {game.tables.map((table) => (
        <Table key={table.title} table={table} heading="h3" />
      ))}
    </section>
  );
}

function Facts({ facts, Rich = Plain }: { facts: ReportFact[]; Rich?: Authored }) {
  return (
    <dl class="paper-facts">
      {facts.map(({ label, value, format, authored }) => (
        <div key={label} data-format={format}>
          <dt>{label}</dt>
          <dd>{authored ? <Rich text={String(value)} /> : written(value, format)}</dd>
        </div>
      ))}
    </dl>
  );
}
