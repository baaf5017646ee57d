import { Check } from "lucide-preact";
import type { ReportChart } from "../../protocol";
import { written } from "./cells";
import { t } from "./locales";
import { type Authored, Plain } from "./useAuthored";
import "./Chart.css";

/** One question, with a bar for each answer. */
export function Chart({ chart, room, Rich }: { chart: ReportChart; room: string; Rich: Authored }) {
  const { picture } = chart;
  const Label = chart.authored ? Rich : Plain;
  const keyed = chart.bars.some((bar) => bar.right);
  return (
    <li class="paper-chart" data-keyed={keyed}>
      <p class="paper-chart-kind">
        <b>{chart.number}</b> {chart.kind}
      </p>
      <div class="paper-chart-asked">
        <h3>
          <Rich text={chart.title} />
        </h3>
        {picture && (
          <img
            src={`/api/rooms/${room}/report/pictures/${picture.id}`}
            alt={picture.description}
            onError={({ currentTarget }) => {
              currentTarget.hidden = true;
            }}
          />
        )}
      </div>
      <ul>
        {chart.bars.map((bar, place) => (
          <li key={place} data-right={bar.right}>
            <span>
              {bar.right && <Check size="1.1em" strokeWidth={3.5} role="img" aria-label={t("chart.right")} />}
              <Label text={bar.label} />
            </span>
            <span>{written(bar.count, "number")}</span>
            <b>{written(bar.share, "percent")}</b>
            <Bar share={bar.share} />
          </li>
        ))}
      </ul>
      <dl>
        {chart.facts.map(({ label, value, format }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{written(value, format)}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function Bar({ share }: { share: number }) {
  return (
    <span class="paper-bar">
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }} />
    </span>
  );
}
