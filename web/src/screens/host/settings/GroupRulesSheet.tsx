import { MOST_PEOPLE } from "../../../platform/constants";
import type { RoomSettings } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { SettingToggle } from "./SettingToggle";
import { useSetting } from "./useSetting";

const capping = ({ group_cap, even_groups }: RoomSettings) =>
  group_cap ? "fixed" : even_groups ? "even" : "none";

export function GroupRulesSheet() {
  const desk = useDesk();
  const { capacity = 1, expected_groups = 1 } = desk.view.room ?? {};
  const [cap, setCap] = useSetting("group_cap");
  const [way, setWay] = useDraft<ReturnType<typeof capping>>(
    capping(desk.view.customs as RoomSettings),
    (next) =>
      desk.changeSettings({
        group_cap: next === "fixed" ? Math.ceil(capacity / expected_groups) : null,
        even_groups: next === "even",
      }),
  );
  return (
    <DeskSheet title={t("groupRulesSheet.title")}>
      <SettingToggle setting="player_groups" />
      <Choice
        legend={t("groupRulesSheet.size")}
        options={{
          none: [t("groupRulesSheet.caps.none.name"), t("groupRulesSheet.caps.none.hint")],
          even: [t("groupRulesSheet.caps.even.name"), t("groupRulesSheet.caps.even.hint")],
          fixed: [t("groupRulesSheet.caps.fixed.name"), t("groupRulesSheet.caps.fixed.hint")],
        }}
        value={way}
        onChange={setWay}
      />
      {cap !== null && (
        <Stepper label={t("groupRulesSheet.cap")} value={cap} min={1} max={MOST_PEOPLE} onChange={setCap} />
      )}
      {way !== "none" && <p class="desk-hint">{t("groupRulesSheet.hint")}</p>}
    </DeskSheet>
  );
}
