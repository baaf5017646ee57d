import { Unlock } from "../../site/parts/Unlock";
import { t } from "../locales";
import { nameOf, Portrait } from "./Portrait";
import { has, type Locked, type Member, type Team, toggled } from "./teams";

/** The way into the team, or out of it, for whoever is in the preview. */
export function Enlist(props: { team: Team; member: Member; locked: Locked; onChange(team: Team): void }) {
  const { team, member, locked, onChange } = props;
  const needs = locked[member.id];
  if (needs) return <Unlock needs={needs} />;

  const next = toggled(team, member);
  const [inTeam, hero] = [has(team, member), member.kind === "hero"];

  if (next) {
    const actions = { hero: inTeam ? "leads" : "lead", class: inTeam ? "remove" : "add" } as const;
    return (
      <button
        type="button"
        class={inTeam ? "button" : "button primary"}
        aria-disabled={inTeam && hero}
        onClick={() => onChange(next)}
      >
        {t(`enlist.actions.${actions[member.kind]}`)}
      </button>
    );
  }
  return (
    <div class="menus-swap">
      <p role="status">{t("enlist.full")}</p>
      {team.classes.map((id) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-label={t("enlist.swap", { name: nameOf({ kind: "class", id }) })}
          title={nameOf({ kind: "class", id })}
          onClick={() =>
            onChange({ ...team, classes: team.classes.map((one) => (one === id ? member.id : one)) })
          }
        >
          <Portrait of={{ kind: "class", id }} />
        </button>
      ))}
    </div>
  );
}
