import { words } from "../../../platform/i18n/language";
import type { DeckRole } from "../../../protocol";
import { RolePortrait } from "../art/RolePortrait";
import { DECK_ROLES, SIDE_OF, sideNames } from "../roles";
import { roleNames } from "../terms";
import { NIGHT_ORDER, roleNotes } from "./roleNotes";

const texts = words(
  {
    order: (place: number) => `Gece sırası ${place}`,
    asleep: "Gece seçim yok",
    ability: "Yetenek",
    caution: "Dikkat",
    shown: "Ekranında",
  },
  {
    order: (place: number) => `Night order ${place}`,
    asleep: "No night choice",
    ability: "Ability",
    caution: "Beware",
    shown: "On their screen",
  },
);

export function RoleGuide() {
  return (
    <>
      {DECK_ROLES.map((role) => (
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
          <h3>{roleNames()[role]}</h3>
          <p>{sideNames()[SIDE_OF[role]]}</p>
          <p class="muted">{order ? texts().order(order) : texts().asleep}</p>
          {role === "fool" && <p class="muted">{`${texts().shown}: ${roleNames().seer}`}</p>}
        </div>
      </div>
      <dl>
        <dt>{texts().ability}</dt>
        <dd>{roleNotes()[role].ability}</dd>
        <dt>{texts().caution}</dt>
        <dd>{roleNotes()[role].caution}</dd>
      </dl>
    </article>
  );
}
