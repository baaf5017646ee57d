import { LISTED_ROLES, roleSummary, SIDE_OF, sideName } from "../roles";
import { roleName } from "../terms";
import { t } from "./locales";
import { NIGHT_ORDER } from "./roleNotes";

export function RoundSummary() {
  return (
    <>
      <p>{t("roundSummary.premise")}</p>
      <section>
        <h3>{t("roundSummary.winning")}</h3>
        <dl class="help-cases">
          {(["village", "vampires", "jester"] as const).map((who) => (
            <div key={who}>
              <dt>{t(`roundSummary.wins.${who}.who`)}</dt>
              <dd>{t(`roundSummary.wins.${who}.when`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h3>{t("roundSummary.round")}</h3>
        <ol class="help-steps">
          {t.list("roundSummary.steps").map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p>{t("roundSummary.dead")}</p>
      </section>
      <section>
        <h3>{t("roundSummary.glance")}</h3>
        <p class="muted">{t("roundSummary.deck")}</p>
        <table class="help-table">
          <thead>
            <tr>
              {(["role", "order", "ability"] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`roundSummary.columns.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {LISTED_ROLES.map((role) => (
              <tr key={role}>
                <th scope="row">
                  {roleName(role)} <small class="muted">{sideName(SIDE_OF[role])}</small>
                </th>
                <td>{NIGHT_ORDER[role] ?? "–"}</td>
                <td>{roleSummary(role)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
