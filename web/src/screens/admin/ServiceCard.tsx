import { CircleCheck, CircleX, TriangleAlert } from "lucide-preact";
import { language } from "../../platform/i18n/language";
import type { Health, Vitals } from "../../protocol";
import { type Condition, type Diagnosis, isSlow } from "./diagnosis";
import { t } from "./locales";
import "./tones.css";
import "./ServiceCard.css";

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
  if (condition === "missing") return `${t(`service.${service}.without`)} ${t("advice.missing")}`;
  return condition === "short" ? t("advice.short", { unheld }) : t(`advice.${condition}`);
}

function Copy({ copy, health }: { copy: Vitals; health: Health }) {
  const figures: [string, string | number | null][] = [
    [t("serviceCard.sockets"), copy.sockets],
    [t("serviceCard.rooms"), copy.rooms],
    [t("serviceCard.runs"), copy.runs],
    [
      t("serviceCard.partitions"),
      copy.partitions === null ? null : `${copy.partitions}/${health.partitions}`,
    ],
    [t("serviceCard.lag"), `${copy.loop_lag} ms`],
    [t("serviceCard.age"), age(health.now - copy.started_at)],
  ];
  const fault = !copy.ready ? "cut_off" : isSlow(copy) && "slow";
  return (
    <li class="admin-copy">
      <p>
        {copy.process}
        {fault && <strong> {t(`conditionLabels.${fault}`)}</strong>}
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
  const tone = TONES[diagnosis.condition];
  const Mark = MARKS[tone];
  const remedy = adviceFor(diagnosis);
  return (
    <section class={`admin-service admin-${tone}`} aria-label={t(`service.${diagnosis.service}.name`)}>
      <header>
        <h2>{t(`service.${diagnosis.service}.name`)}</h2>
        <p class="admin-condition">
          <Mark size="1.2em" />
          {t(`conditionLabels.${diagnosis.condition}`)}
        </p>
      </header>
      <p class="muted">{t(`service.${diagnosis.service}.job`)}</p>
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
