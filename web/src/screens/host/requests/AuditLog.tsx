import { language, words } from "../../../platform/i18n/language";
import { dutyTexts } from "../crew/duties";
import { namesOf } from "../people/namesOf";
import { useDesk } from "../useDesk";
import "./floor.css";

const text = words(
  {
    title: "Ekibin işlemleri",
    why: "Birinin telefonunu değiştiren ya da onu oyun sürerken taşıyan kişi, rolünü görmüş olabilir.",
    rescue: (by: string, whom: string) => `${by} yeni bir telefona taşıdı: ${whom}`,
    move: (by: string, whom: string) => `${by} bir gruba aldı: ${whom}`,
    inGame: "oyun sürerken",
  },
  {
    title: "Crew log",
    why: "Whoever changes a guest's phone, or moves a guest during a game, may have seen their role.",
    rescue: (by, whom) => `${by} moved ${whom} to a new phone`,
    move: (by, whom) => `${by} put ${whom} in a group`,
    inGame: "during a game",
  },
);

export function AuditLog() {
  const t = text();
  const { view } = useDesk();
  const rows = Object.values(view.audit ?? {}).sort((a, b) => b.index - a.index);
  if (!rows.length) return null;
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p class="desk-hint">{t.why}</p>
      <ul class="desk-audit">
        {rows.map(({ index, act, by, duty, members, at, in_game }) => (
          <li key={index}>
            <span class="desk-hint">
              {new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" })}
            </span>{" "}
            {t[act](by || dutyTexts()[duty].name, namesOf(view, members))}{" "}
            {in_game && <span class="desk-tag">{t.inGame}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
