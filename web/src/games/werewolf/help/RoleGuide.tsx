import type { DeckRole } from "../../../protocol";
import { RolePortrait } from "../art/RolePortrait";
import { LISTED_ROLES, SIDE_OF, sideName } from "../roles";
import { roleName } from "../terms";
import { t } from "./locales";
import { NIGHT_ORDER } from "./roleNotes";

export function RoleGuide() {
  return (
    <>
      {LISTED_ROLES.map((role) => (
        <GuideCard key={role} role={role} />
      ))}
    </>
  );
}

function GuideCard({ role }: { role: DeckRole }) {
  const order = NIGHT_ORDER[role];
  return (
    <article class="help-role">
      <div class="help-role-head">
        <div class="help-role-portrait">
          <RolePortrait role={role} />
        </div>
        <div>
          <h3>{roleName(role)}</h3>
          <p>{sideName(SIDE_OF[role])}</p>
          <p class="muted">{order ? t("roleGuide.order", { place: order }) : t("roleGuide.asleep")}</p>
          {role === "fool" && <p class="muted">{`${t("roleGuide.shown")}: ${roleName("seer")}`}</p>}
        </div>
      </div>
      <dl>
        <dt>{t("roleGuide.ability")}</dt>
        <dd>{t(`roleNotes.${role}.ability`)}</dd>
        <dt>{t("roleGuide.caution")}</dt>
        <dd>{t(`roleNotes.${role}.caution`)}</dd>
      </dl>
    </article>
  );
}
