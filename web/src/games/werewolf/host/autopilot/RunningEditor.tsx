import type { RenderableProps } from "preact";
import type { Rules } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import type { EditorProps } from "../setup/SetupTab";
import { t } from "./locales";

/** A moderator, or none. Its children are what else a game with none needs settled. */
export function RunningEditor({ setup, onChange, children }: RenderableProps<EditorProps>) {
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => onChange({ ...setup, rules: { ...rules, ...changed } });
  return (
    <>
      <Choice
        legend={t("running.title")}
        options={{
          moderated: [t("running.moderated.name"), t("running.moderated.hint")],
          autopilot: [t("running.autopilot.name"), t("running.autopilot.hint")],
        }}
        value={rules.autopilot ? "autopilot" : "moderated"}
        onChange={(way) => change({ autopilot: way === "autopilot" })}
      />
      {rules.autopilot && (
        <>
          {children}
          <Toggle
            label={t("running.pauses")}
            on={rules.anyone_pauses}
            onChange={(anyone_pauses) => change({ anyone_pauses })}
          />
        </>
      )}
    </>
  );
}
