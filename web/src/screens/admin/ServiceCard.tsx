import { CircleCheck, CircleX, TriangleAlert } from "lucide-preact";
import { language, words } from "../../platform/i18n/language";
import type { Health, Vitals } from "../../protocol";
import { type Condition, type Diagnosis, isSlow } from "./diagnosis";
import { advice, conditionLabels, serviceTexts } from "./wording";

const text = words(
  { sockets: "Bağlantı", rooms: "Oda", partitions: "Dilim", lag: "Gecikme", age: "Çalışma süresi" },
  { sockets: "Sockets", rooms: "Rooms", partitions: "Partitions", lag: "Worst lag", age: "Up for" },
);

export const MARKS = { good: CircleCheck, uneasy: TriangleAlert, grave: CircleX };
export type Tone = keyof typeof MARKS;

export const TONES: Record<Condition, Tone> = {
  well: "good",
  slow: "uneasy",
  short: "uneasy",
  cut_off: "grave",
  missing: "grave",
};

const UNITS: [string, number][] = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

function age(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ["second", 1000];
  const format = new Intl.NumberFormat(language.value, { style: "unit", unit });
  return format.format(Math.max(0, Math.floor(ms / size)));
}

function adviceFor({ service, condition, unheld }: Diagnosis): string | null {
  if (condition === "well") return null;
  if (condition === "missing") return `${serviceTexts()[service].without} ${advice().missing}`;
  return condition === "short" ? advice().short(unheld) : advice()[condition];
}

function Copy({ copy, health }: { copy: Vitals; health: Health }) {
  const t = text();
  const figures: [string, string | number | null][] = [
    [t.sockets, copy.sockets],
    [t.rooms, copy.rooms],
    [t.partitions, copy.partitions === null ? null : `${copy.partitions}/${health.partitions}`],
    [t.lag, `${copy.loop_lag} ms`],
    [t.age, age(health.now - copy.started_at)],
  ];
  const fault = !copy.ready ? "cut_off" : isSlow(copy) && "slow";
  return (
    <li class="admin-copy">
      <p>
        {copy.process}
        {fault && <strong> {conditionLabels()[fault]}</strong>}
      </p>
      <dl>
        {figures
          .filter(([, value]) => value !== null)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </li>
  );
}

export function ServiceCard({ diagnosis, health }: { diagnosis: Diagnosis; health: Health }) {
  const { name, job } = serviceTexts()[diagnosis.service];
  const tone = TONES[diagnosis.condition];
  const Mark = MARKS[tone];
  const remedy = adviceFor(diagnosis);
  return (
    <section class={`admin-service admin-${tone}`} aria-label={name}>
      <header>
        <h2>{name}</h2>
        <p class="admin-condition">
          <Mark size="1.2em" />
          {conditionLabels()[diagnosis.condition]}
        </p>
      </header>
      <p class="muted">{job}</p>
      {remedy && <p class="admin-remedy">{remedy}</p>}
      {diagnosis.copies.length > 0 && (
        <ul>
          {diagnosis.copies.map((copy) => (
            <Copy key={copy.process} copy={copy} health={health} />
          ))}
        </ul>
      )}
    </section>
  );
}
