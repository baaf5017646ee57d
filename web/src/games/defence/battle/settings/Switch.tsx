import { Toggle } from "../../../../screens/host/controls/Toggle";
import { change, settings } from "../../settings";
import { t } from "../locales";

export function Switch({ of }: { of: "damageNumbers" | "shake" | "fourthSpeed" | "autoWave" }) {
  return (
    <Toggle label={t(`settings.${of}`)} on={settings.value[of]} onChange={(on) => change({ [of]: on })} />
  );
}
