import { Vignette } from "../../../platform/art/Vignette";
import { day } from "../account/dates";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./Homecoming.css";

/** What a host finds on coming back to a room that had fallen asleep. */
export function Homecoming() {
  const desk = useDesk();
  const summary = desk.view.homecoming;
  if (!summary) return null;
  return (
    <section class="desk-card desk-wide keeping-homecoming" aria-label={t("homecoming.title")}>
      <div class="desk-line">
        <Vignette motif="sunrise" />
        <div>
          <h2>{t("homecoming.title")}</h2>
          <p>{t("homecoming.whole")}</p>
        </div>
      </div>
      <dl class="keeping-counts">
        {(["people", "groups", "games"] as const).map((what) => (
          <div key={what}>
            <dt>{t(`homecoming.counts.${what}`)}</dt>
            <dd>{summary[what]}</dd>
          </div>
        ))}
      </dl>
      <p class="desk-hint">
        {t("homecoming.opened")}: {day(summary.last_opened)}
        <br />
        {t("homecoming.dozed")}: {day(summary.dormant_since)}
      </p>
      {summary.lapsed.length > 0 && <p>{t("homecoming.lapsed", { names: summary.lapsed.join(", ") })}</p>}
      <Action label={t("homecoming.close")} onClick={() => desk.send({ type: "close_homecoming" })} />
    </section>
  );
}
