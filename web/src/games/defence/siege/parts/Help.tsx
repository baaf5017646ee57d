import { t } from "./locales";
import { Primer } from "./Primer";
import "./Help.css";

export function Help() {
  return (
    <div class="siege-help">
      <p>{t("help.aim")}</p>
      <Primer />
      {(["gold", "hero", "waves", "fall", "rank"] as const).map((topic) => (
        <section key={topic}>
          <h3>{t(`help.${topic}.title`)}</h3>
          <p>{t(`help.${topic}.text`)}</p>
        </section>
      ))}
    </div>
  );
}
