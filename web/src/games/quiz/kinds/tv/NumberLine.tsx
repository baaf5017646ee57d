import { language } from "../../../../platform/i18n/language";
import type { NumberLine as Line } from "../../../../protocol";
import { t } from "../locales";
import { amount } from "../wording";
import "./charts.css";

/** When the marker comes to rest on the answer. */
export const FOUND_AT_MS = 1500;
const LONGEST_TICK = 7;

/** The estimates rise along a line. Then a marker sweeps in, and those near enough light up. */
export function NumberLine({ line, unit }: { line: Line; unit?: string }) {
  const { target, margin, ticks, bars, closest } = line;
  const [low = 0, high = 1] = [ticks[0], ticks[ticks.length - 1]];
  const along = (value: number) => Math.min(1, Math.max(0, (value - low) / (high - low)));
  const [from, at, to] = [along(target - margin), along(target), along(target + margin)];
  const most = Math.max(1, ...bars);
  const labels = labelsOf(ticks);
  const answer = amount(target, unit);
  return (
    <div class="quiz-chart quiz-line" style={{ "--at": at, "--found": `${FOUND_AT_MS}ms` }}>
      <div class="quiz-line-plot">
        <div class="quiz-line-band" style={{ left: `${100 * from}%`, right: `${100 * (1 - to)}%` }} />
        {bars.map((count, place) => {
          const x = place / (bars.length - 1);
          return (
            count > 0 && (
              <i
                key={place}
                data-near={x >= from - 1e-9 && x <= to + 1e-9}
                style={{ "--x": x, "--height": count / most, "--bars": bars.length }}
              />
            )
          );
        })}
        <div class="quiz-line-marker">
          <strong data-long={answer.length > 18}>{answer}</strong>
        </div>
      </div>
      <ol aria-hidden="true">
        {ticks.map((tick, place) => (
          <li key={tick}>
            <span>{labels[place]}</span>
          </li>
        ))}
      </ol>
      {closest !== null && (
        <p>
          {closest === target
            ? t("estimate.exact")
            : t("estimate.closestWas", { amount: amount(closest, unit) })}
        </p>
      )}
    </div>
  );
}

/** Long numbers are shortened or, if that would make them alike, only the ends are named. */
function labelsOf(ticks: number[]): string[] {
  const short = (tick: number) =>
    tick.toLocaleString(language.value, { notation: "compact", maximumSignificantDigits: 4 });
  const whole = ticks.map((tick) => amount(tick));
  if (whole.every((label) => label.length <= LONGEST_TICK)) return whole;
  if (new Set(ticks.map(short)).size === ticks.length) return ticks.map(short);
  return whole.map((label, place) => (place === 1 || place === ticks.length - 2 ? label : ""));
}
