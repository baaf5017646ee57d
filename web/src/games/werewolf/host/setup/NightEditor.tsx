import type { Rules } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import type { EditorProps } from "./SetupTab";

export function NightEditor({ setup, playing, onChange }: EditorProps & { playing: boolean }) {
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => onChange({ ...setup, rules: { ...rules, ...changed } });
  return (
    <>
      {!rules.autopilot && (
        <Choice
          legend={t("setupTab.night")}
          options={{
            phone: [t("setupTab.nights.phone.name"), t("setupTab.nights.phone.hint")],
            classic: [t("setupTab.nights.classic.name"), t("setupTab.nights.classic.hint")],
          }}
          value={rules.night}
          barred={playing && "classic"}
          onChange={(night) => change({ night })}
        />
      )}
      {playing && !rules.autopilot && (
        <Warning grave={rules.night === "classic"}>{t("setupTab.hostPlays")}</Warning>
      )}
      <Toggle
        label={t("setupTab.truce")}
        hint={t("setupTab.truceHint")}
        on={rules.truce}
        onChange={(truce) => change({ truce })}
      />
    </>
  );
}
