import { Check, LoaderCircle, Snail, Waypoints, X } from "lucide-preact";
import { words } from "../../platform/i18n/language";
import type { PhoneReport, Speeds, Trips } from "../../protocol";
import "./Verdict.css";

/** A quiz gives its full points for the first half second. */
const SLOW_MEDIAN_MS = 250;
const SLOW_TRIP_MS = 1500;

const ICONS = { measuring: LoaderCircle, good: Check, http: Waypoints, slow: Snail, none: X };

const text = words(
  {
    measuring: ["Telefon ulaştı", "Hızı ölçülüyor…"],
    good: ["Bağlantı iyi", "Bu ağda oynanır. Salonun en uzak köşesinden de bir kez dene."],
    http: [
      "Daha yavaş bir bağlantıyla oynanır",
      "WebSocket geçmiyor; sayfalar birkaç saniyede kendiliğinden HTTP’ye geçer. Telefonda VPN ya da Özel Geçiş açıksa kapatıp yeniden dene.",
    ],
    slow: [
      "Bağlantı yavaş",
      "Salon dolunca daha da yavaşlar. Bilgisayarı modeme kabloyla bağla, 5 GHz ağı kullan ya da bir erişim noktası ekle.",
    ],
    none: [
      "Sayfa açıldı ama oyun bağlantısı engelleniyor",
      "Arada bir filtre ya da giriş sayfası var. Başka bir Wi-Fi ağı ya da kendi modeminle dene.",
    ],
    blocked: "geçmedi",
    slowest: "en yavaş",
    page: "Sayfa",
    seconds: (ms: number) => `${(ms / 1000).toFixed(1).replace(".", ",")} sn`,
  },
  {
    measuring: ["The phone got through", "Measuring its speed…"],
    good: [
      "The connection is good",
      "You can play on this network. Try once more from the far corner of the hall.",
    ],
    http: [
      "Playable, on a slower connection",
      "WebSockets do not get through, so pages switch to HTTP by themselves in a few seconds. If the phone has a VPN or Private Relay on, turn it off and try again.",
    ],
    slow: [
      "The connection is slow",
      "It will be slower in a full hall. Plug the computer into the router, use the 5 GHz network, or add an access point.",
    ],
    none: [
      "The page opened, but the game is blocked",
      "A filter or a sign-in page is in the way. Try another Wi-Fi network, or a router of your own.",
    ],
    blocked: "blocked",
    slowest: "slowest",
    page: "Page",
    seconds: (ms) => `${(ms / 1000).toFixed(1)} s`,
  },
);

function judge({ socket, http }: Speeds): keyof typeof ICONS {
  const used = socket ?? http;
  if (!used) return "none";
  if (used.median > SLOW_MEDIAN_MS || used.slowest > SLOW_TRIP_MS) return "slow";
  return socket ? "good" : "http";
}

/** What one phone found, told alike on it and on the desk. */
export function Verdict({ report: { speeds, loaded_in } }: { report: PhoneReport }) {
  const t = text();
  const verdict = speeds ? judge(speeds) : "measuring";
  const Icon = ICONS[verdict];
  return (
    <div class={`venue-verdict ${verdict}`}>
      <span class="venue-seal">
        <Icon size={26} strokeWidth={2.75} />
      </span>
      <strong>{t[verdict][0]}</strong>
      <p>{t[verdict][1]}</p>
      {speeds && (
        <dl>
          <Figure name="WebSocket" trips={speeds.socket} />
          <Figure name="HTTP" trips={speeds.http} />
          <div>
            <dt>{t.page}</dt>
            <dd>{t.seconds(loaded_in)}</dd>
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
        {trips ? `${trips.median} ms` : text().blocked}
        {trips && <small>{`${text().slowest} ${trips.slowest}`}</small>}
      </dd>
    </div>
  );
}
