import { Toggle } from "../controls/Toggle";
import { t } from "../locales";
import { useSetting } from "./useSetting";

export function SettingToggle({
  setting,
}: {
  setting: "approve_names" | "player_groups" | "host_plays" | "board_on_phones";
}) {
  const [on, setOn] = useSetting(setting);
  return (
    <Toggle
      label={t(`settingToggle.${setting}.label`)}
      hint={t(`settingToggle.${setting}.hint`)}
      on={on === true}
      onChange={setOn}
    />
  );
}
