import type { ComponentChildren } from "preact";
import { LOADOUT } from "../../constants";
import type { Catalogue } from "../../protocol";
import { TeamNotes } from "../team/TeamNotes";
import type { Team } from "../team/teams";
import { t } from "./locales";

export function TeamBar(props: {
  catalogue: Catalogue;
  team: Team;
  refusal: ComponentChildren;
  onSave(): void;
}) {
  const { catalogue, team, refusal, onSave } = props;
  return (
    <div class="menus-start">
      <TeamNotes catalogue={catalogue} team={team} />
      {refusal}
      <button
        type="button"
        class="menus-plaque menus-pressable"
        disabled={team.classes.length < LOADOUT}
        onClick={onSave}
      >
        {t("team.save")}
      </button>
    </div>
  );
}
