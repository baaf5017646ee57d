import { words } from "../../../platform/i18n/language";
import { Warning } from "../controls/Warning";
import type { Wifi } from "./wifi";

const LONGEST = { name: 32, password: 63 };
const SHORTEST_PASSWORD = 8;

const text = words(
  {
    title: "Wi-Fi (isteğe bağlı)",
    name: "Ağın adı",
    password: "Wi-Fi parolası",
    hint: "Yazarsan her karta ağa bağlayan ikinci bir QR kod eklenir. İkisi de yalnızca bu sayfada kalır, hiçbir yere gönderilmez.",
    short: `Wi-Fi parolaları en az ${SHORTEST_PASSWORD} karakter olur. Ağ parolasızsa boş bırak.`,
  },
  {
    title: "Wi-Fi (optional)",
    name: "Network name",
    password: "Wi-Fi password",
    hint: "Fill these in and each card gets a second QR code, which joins the network. Both stay on this page and are sent nowhere.",
    short: `A Wi-Fi password has at least ${SHORTEST_PASSWORD} characters. Leave it empty for an open network.`,
  },
);

export function WifiFields({ wifi, onChange }: { wifi: Wifi; onChange(wifi: Wifi): void }) {
  const t = text();
  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      {(["name", "password"] as const).map((part) => (
        <label key={part} class="desk-labelled">
          {t[part]}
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
      {wifi.password !== "" && wifi.password.length < SHORTEST_PASSWORD && <Warning>{t.short}</Warning>}
      <p class="desk-hint">{t.hint}</p>
    </section>
  );
}
