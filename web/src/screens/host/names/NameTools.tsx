import { Dices, Eye, EyeOff } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import { giveVillageName, hideName, renaming, showNames } from "./nameEdits";
import { RenameForm } from "./RenameForm";

export const nameVerbs = words(
  { show: "İsmi göster", hide: "İsmi gizle", rename: "Köy adı ver" },
  { show: "Show the name", hide: "Hide the name", rename: "Give a village name" },
);
const instead = words(
  (alias: string) => `Perdede bu ismin yerinde ${alias} yazıyor.`,
  (alias) => `The stage says ${alias} in place of this name.`,
);

/** For a member's or a group's sheet. */
export function NameTools({ of }: { of: Named }) {
  const t = nameVerbs();
  const desk = useDesk();
  const veiled = desk.view.veiled?.[of.id];
  return (
    <>
      <RenameForm key={of.name} name={of.name} command={(name) => renaming(desk.view, of.id, name)} />
      {veiled && <p class="desk-hint">{instead()(veiled.alias)}</p>}
      <div class="desk-tools">
        {veiled ? (
          <Action icon={Eye} label={t.show} onClick={() => desk.closeAfter(showNames(desk, [of]))} />
        ) : (
          <Action icon={EyeOff} label={t.hide} onClick={() => desk.closeAfter(hideName(desk, of))} />
        )}
        <Action icon={Dices} label={t.rename} onClick={() => desk.closeAfter(giveVillageName(desk, of))} />
      </div>
    </>
  );
}
