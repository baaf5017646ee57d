import { Dices, Eye, EyeOff } from "lucide-preact";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { giveVillageName, hideName, renaming, showNames } from "./nameEdits";
import { RenameForm } from "./RenameForm";

/** For a member's or a group's sheet. */
export function NameTools({ of }: { of: Named }) {
  const desk = useDesk();
  const veiled = desk.view.veiled?.[of.id];
  return (
    <>
      <RenameForm key={of.name} name={of.name} command={(name) => renaming(desk.view, of.id, name)} />
      {veiled && <p class="desk-hint">{t("nameTools.instead", { alias: veiled.alias })}</p>}
      <div class="desk-tools">
        {veiled ? (
          <Action
            icon={Eye}
            label={t("nameVerbs.show")}
            onClick={() => desk.closeAfter(showNames(desk, [of]))}
          />
        ) : (
          <Action
            icon={EyeOff}
            label={t("nameVerbs.hide")}
            onClick={() => desk.closeAfter(hideName(desk, of))}
          />
        )}
        <Action
          icon={Dices}
          label={t("nameVerbs.rename")}
          onClick={() => desk.closeAfter(giveVillageName(desk, of))}
        />
      </div>
    </>
  );
}
