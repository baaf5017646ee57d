import { Check, LoaderCircle, Snail, Waypoints, X } from "lucide-preact";
import type { PhoneReport, Speeds, Trips } from "../../protocol";
import { t } from "./locales";
import "./Verdict.css";

/** A quiz gives its full points for the first half second. */
const SLOW_MEDIAN_MS = 250;
const SLOW_TRIP_MS = 1500;

const ICONS = { measuring: LoaderCircle, good: Check, http: Waypoints, slow: Snail, none: X };

function judge({ socket, http }: Speeds): keyof typeof ICONS {
  const used = socket ?? http;
  if (!used) return "none";
  if (used.median > SLOW_MEDIAN_MS || used.slowest > SLOW_TRIP_MS) return "slow";
  return socket ? "good" : "http";
}

/** What one phone found, told alike on it and on the desk. */
export function Verdict({ report: { speeds, loaded_in } }: { report: PhoneReport }) {
  const verdict = speeds ? judge(speeds) : "measuring";
  const Icon = ICONS[verdict];
  return (
    <div class={`venue-verdict ${verdict}`}>
      <span class="venue-seal">
        <Icon size={26} strokeWidth={2.75} />
      </span>
      <strong>{t(`verdict.${verdict}.title`)}</strong>
      <p>{t(`verdict.${verdict}.advice`)}</p>
      {speeds && (
        <dl>
          <Figure name="WebSocket" trips={speeds.socket} />
          <Figure name="HTTP" trips={speeds.http} />
          <div>
            <dt>{t("verdict.page")}</dt>
            <dd>{t("verdict.seconds", { seconds: loaded_in / 1000 })}</dd>
          </div>
        </dl>
      )}
    </div>
  );
}

function Figure({ name, trips }: { name: string; trips: Trips | null }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {trips ? `${trips.median} ms` : t("verdict.blocked")}
        {trips && <small>{`${t("verdict.slowest")} ${trips.slowest}`}</small>}
      </dd>
    </div>
  );
}
