import { TriangleAlert } from "lucide-preact";
import { LOADOUT } from "../../constants";
import type { Catalogue } from "../../protocol";
import { t } from "../locales";
import { gapsOf, type Team } from "./teams";

/** What a team still lacks. */
export function TeamNotes({ catalogue, team }: { catalogue: Catalogue; team: Team }) {
  const missing = LOADOUT - team.classes.length;
  return (
    <div class="menus-notes" role="status">
      {missing > 0 && <p>{t("start.missing", { missing })}</p>}
      {gapsOf(catalogue, team).map((gap) => (
        <p key={gap}>
          <TriangleAlert aria-hidden="true" />
          {t(`start.gaps.${gap}`)}
        </p>
      ))}
    </div>
  );
}
