import { language } from "../../../platform/i18n/language";
import { t } from "../locales";
import { namesOf } from "../people/namesOf";
import { useDesk } from "../useDesk";
import "./AuditLog.css";

export function AuditLog() {
  const { view } = useDesk();
  const rows = Object.values(view.audit ?? {}).sort((a, b) => b.index - a.index);
  if (!rows.length) return null;
  return (
    <section class="desk-card" aria-label={t("auditLog.title")}>
      <h2>{t("auditLog.title")}</h2>
      <p class="desk-hint">{t("auditLog.why")}</p>
      <ul class="desk-audit">
        {rows.map(({ index, act, by, duty, members, at, in_game }) => (
          <li key={index}>
            <span class="desk-hint">
              {new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" })}
            </span>{" "}
            {t(`auditLog.${act}`, { by: by || t(`duty.${duty}.name`), whom: namesOf(view, members) })}{" "}
            {in_game && <span class="desk-tag">{t("auditLog.inGame")}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
