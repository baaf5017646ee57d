import { Warning } from "../controls/Warning";
import { t } from "../locales";
import type { Wifi } from "./wifi";

const LONGEST = { name: 32, password: 63 };
const SHORTEST_PASSWORD = 8;

export function WifiFields({ wifi, onChange }: { wifi: Wifi; onChange(wifi: Wifi): void }) {
  return (
    <section class="desk-card">
      <h2>{t("wifiFields.title")}</h2>
      {(["name", "password"] as const).map((part) => (
        <label key={part} class="desk-labelled">
          {t(`wifiFields.${part}`)}
          <input
            class="field"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            maxLength={LONGEST[part]}
            value={wifi[part]}
            onInput={(event) => onChange({ ...wifi, [part]: event.currentTarget.value })}
          />
        </label>
      ))}
      {wifi.password !== "" && wifi.password.length < SHORTEST_PASSWORD && (
        <Warning>{t("wifiFields.short", { shortestPassword: SHORTEST_PASSWORD })}</Warning>
      )}
      <p class="desk-hint">{t("wifiFields.hint")}</p>
    </section>
  );
}
