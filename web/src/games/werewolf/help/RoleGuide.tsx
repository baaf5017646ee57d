import { ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { search } from "../../../platform/i18n/names";
import { SearchField } from "../../../platform/ui/SearchList";
import type { DeckRole } from "../../../protocol";
import { RolePortrait } from "../art/RolePortrait";
import { ROLES } from "../constants";
import { LISTED_ROLES, roleGoal, roleSummary, SIDE_OF, sideName } from "../roles";
import { roleName } from "../terms";
import { t } from "./locales";

const SIDES = ["village", "turning", "vampires", "servant", "alone"] as const;

export function findRoles(typed: string) {
  const matching = (words: (role: DeckRole) => string) =>
    search(
      LISTED_ROLES.map((role) => ({ role, name: words(role) })),
      typed,
    ).map(({ role }) => role);
  // "Seer" should find the Seer, not every role that speaks of one.
  const named = matching(roleName);
  return named.length ? named : matching((role) => `${roleSummary(role)} ${t(`roleNotes.${role}.ability`)}`);
}

/** The roles in play first, and the rest by side. */
export function RoleGuide({ inPlay }: { inPlay: DeckRole[] }) {
  const [typed, setTyped] = useState("");
  const found = findRoles(typed);
  const rest = found.filter((role) => !inPlay.includes(role));
  const groups = [
    { title: t("roleGuide.inPlay"), roles: found.filter((role) => inPlay.includes(role)) },
    ...SIDES.map((side) => ({
      title: inPlay.length ? t("roleGuide.absent", { side: sideName(side) }) : sideName(side),
      roles: rest.filter((role) => SIDE_OF[role] === side),
    })),
  ].filter(({ roles }) => roles.length);
  return (
    <>
      <SearchField label={t("roleGuide.search")} value={typed} onChange={setTyped} />
      <p class={found.length ? "visually-hidden" : "muted"} role="status">
        {typed && t("roleGuide.found", { count: found.length })}
      </p>
      {groups.map(({ title, roles }) => (
        <section key={title} class="help-roles">
          <h3>{title}</h3>
          {roles.map((role) => (
            <Entry key={role} role={role} open={found.length === 1} />
          ))}
        </section>
      ))}
    </>
  );
}

function Entry({ role, open }: { role: DeckRole; open: boolean }) {
  return (
    <details class="help-question help-role" open={open}>
      <summary>
        <span class="help-role-portrait">
          <RolePortrait role={role} />
        </span>
        <span class="help-role-name">
          {roleName(role)} <small>{roleSummary(role)}</small>
        </span>
        <ChevronDown size={20} aria-hidden="true" />
      </summary>
      <RoleFacts role={role} />
    </details>
  );
}

export function RoleFacts({ role }: { role: DeckRole }) {
  const { card, step } = ROLES[role];
  return (
    <dl>
      <dt>{sideName(SIDE_OF[role])}</dt>
      <dd>{roleGoal(role)}</dd>
      <dt>{t("roleGuide.ability")}</dt>
      <dd>{t(`roleNotes.${role}.ability`)}</dd>
      <dt>{t("roleGuide.caution")}</dt>
      <dd>{t(`roleNotes.${role}.caution`)}</dd>
      <dt>{t("roleGuide.order")}</dt>
      <dd>{step ? t(`nightSteps.${step}`) : t("roleGuide.asleep")}</dd>
      {card !== role && (
        <>
          <dt>{t("roleGuide.shown")}</dt>
          <dd>{roleName(card)}</dd>
        </>
      )}
    </dl>
  );
}
