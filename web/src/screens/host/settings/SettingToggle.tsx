import { Toggle } from "../controls/Toggle";
import { t } from "../locales";
import { useSetting } from "./useSetting";

type Switch = "approve_names" | "player_groups" | "host_plays" | "board_on_phones";

export function SettingToggle({ setting }: { setting: Switch }) {
  const [on, setOn] = useSetting(setting);
  return <SettingSwitch setting={setting} on={on === true} onChange={setOn} />;
}

export function SettingSwitch({
  setting,
  ...state
}: {
  setting: Switch;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <Toggle
      label={t(`settingToggle.${setting}.label`)}
      hint={t(`settingToggle.${setting}.hint`)}
      {...state}
    />
  );
}
