import { Dices } from "lucide-preact";
import { LOADOUT } from "../../constants";
import type { Catalogue } from "../../protocol";
import { t } from "../locales";
import { nameOf, Portrait } from "./Portrait";
import { type Locked, type Member, same, shuffled, TEAMS, type Team, usable } from "./teams";
import "./Lineup.css";

interface Props {
  catalogue: Catalogue;
  team: Team;
  locked: Locked;
  onShow(member: Member): void;
  onChange(team: Team): void;
}

/** The team as it stands, and whole teams to take in its place. */
export function Lineup({ catalogue, team, locked, onShow, onChange }: Props) {
  const members: Member[] = [
    { kind: "hero", id: team.hero },
    ...team.classes.map((id) => ({ kind: "class" as const, id })),
  ];
  const suggested = (Object.keys(TEAMS) as (keyof typeof TEAMS)[]).filter((name) =>
    usable(TEAMS[name], locked),
  );
  return (
    <section class="menus-lineup">
      <ul class="menus-ranks" aria-label={t("team.yours")}>
        {members.map((member) => (
          <li key={member.id}>
            <button type="button" aria-label={nameOf(member)} onClick={() => onShow(member)}>
              <Portrait of={member} />
            </button>
          </li>
        ))}
        {Array.from({ length: LOADOUT - team.classes.length }, (_, index) => (
          <li key={index} class="menus-vacancy" aria-label={t("team.vacancy")} />
        ))}
      </ul>
      <fieldset class="menus-suggestions" aria-label={t("team.suggested")}>
        {suggested.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={same(team, TEAMS[name])}
            onClick={() => onChange(TEAMS[name])}
          >
            {t(`team.teams.${name}`)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => onChange(shuffled(catalogue, locked))}>
          <Dices aria-hidden="true" />
          {t("team.shuffle")}
        </button>
      </fieldset>
    </section>
  );
}
