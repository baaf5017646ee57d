import { useEffect, useState } from "preact/hooks";
import { Village } from "../../platform/art/Village";
import type { Report, ReportFact, ReportSection } from "../../protocol";
import { day } from "../host/account/dates";
import { Chart } from "./Chart";
import { written } from "./cells";
import { t } from "./locales";
import { Table } from "./Table";
import "./Document.css";

/** The report as a sheet of paper. A client's colour only ornaments it, so any is legible. */
export function Document({ report, room }: { report: Report; room: string }) {
  const { title, branding } = report;
  const [logoLost, setLogoLost] = useState(false);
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
        <div>
          <p>{t("document.dated", { day: day(report.at) })}</p>
          <h1>{title}</h1>
        </div>
        {branding.logo && !logoLost && (
          <img
            src={`/api/rooms/${room}/media/${branding.logo.id}/large`}
            alt={branding.logo.description}
            onError={() => setLogoLost(true)}
          />
        )}
      </header>
      <Facts facts={report.facts} />
      {report.evening.map((table) => (
        <Table key={table.title} table={table} heading="h2" />
      ))}
      {report.games.map((game) => (
        <Game key={game.title} game={game} />
      ))}
    </article>
  );
}

function Game({ game }: { game: ReportSection }) {
  return (
    <section class="paper-game">
      <div class="paper-opening">
        <h2>{game.title}</h2>
        <Facts facts={game.facts} />
      </div>
      {game.charts.length > 0 && (
        <ol class="paper-charts">
          {game.charts.map((chart) => (
            <Chart key={chart.number} chart={chart} />
          ))}
        </ol>
      )}
      {game.tables.map((table) => (
        <Table key={table.title} table={table} heading="h3" />
      ))}
    </section>
  );
}

function Facts({ facts }: { facts: ReportFact[] }) {
  return (
    <dl class="paper-facts">
      {facts.map(({ label, value, format }) => (
        <div key={label} data-format={format}>
          <dt>{label}</dt>
          <dd>{written(value, format)}</dd>
        </div>
      ))}
    </dl>
  );
}
