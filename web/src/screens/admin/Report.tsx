import type { Health } from "../../protocol";
import { diagnose, SERVICES } from "./diagnosis";
import { t } from "./locales";
import { MARKS, ServiceCard, TONES, type Tone } from "./ServiceCard";
import type { Silence } from "./useHealth";
import "./tones.css";
import "./Report.css";

function assess(reading: Health | Silence) {
  const outage = (kind: "no_server" | "no_store" | "no_broker") => ({
    tone: "grave" as Tone,
    title: t(`outage.${kind}.title`),
    advice: t(`outage.${kind}.advice`),
    diagnoses: [],
  });
  if (typeof reading === "string") return outage(reading);
  if (!reading.store) return outage("no_store");
  // The gateway that answered would be on the roll, if the broker had carried the call.
  if (!reading.broker || reading.services.length === 0) return outage("no_broker");

  const diagnoses = SERVICES.map((service) => diagnose(reading, service));
  const ailing = diagnoses.filter(({ condition }) => condition !== "well");
  if (ailing.length > 0) {
    const tone: Tone = ailing.some(({ condition }) => TONES[condition] === "grave") ? "grave" : "uneasy";
    const faults = ailing.map(
      (one) => `${t(`service.${one.service}.name`)}: ${t(`conditionLabels.${one.condition}`)}.`,
    );
    return { tone, title: t("report.ailing"), advice: faults.join(" "), diagnoses };
  }
  const processes = new Set(reading.services.map((copy) => copy.process)).size;
  const advice = processes === 1 ? t("report.alone") : t("report.spread", { processes });
  return { tone: "good" as Tone, title: t("report.well"), advice, diagnoses };
}

/** The verdict, then each service. No figure stays on show once it cannot be renewed. */
export function Report({ reading }: { reading: Health | Silence }) {
  const { tone, title, advice, diagnoses } = assess(reading);
  const Mark = MARKS[tone];
  return (
    <>
      <div class={`admin-verdict admin-${tone}`} role="status">
        <Mark size="2.2em" />
        <div>
          <h2>{title}</h2>
          <p>{advice}</p>
        </div>
      </div>
      {typeof reading !== "string" && (
        <div class="admin-services">
          {diagnoses.map((diagnosis) => (
            <ServiceCard key={diagnosis.service} diagnosis={diagnosis} health={reading} />
          ))}
        </div>
      )}
    </>
  );
}
