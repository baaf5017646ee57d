import { LanguageSwitch } from "../../../../platform/ui/LanguageSwitch";
import { Sheet } from "../../../../platform/ui/Sheet";
import { change, settings } from "../../settings";
import { play } from "../../sound";
import { t } from "../locales";
import { KeyBindings } from "./KeyBindings";
import { Switch } from "./Switch";
import "./volumes";
import "./SettingsSheet.css";

export function SettingsSheet({ onClose }: { onClose(): void }) {
  const { tutorialSeen } = settings.value;
  return (
    <Sheet title={t("settings.title")} onClose={onClose}>
      <div class="hud-settings">
        <Volume of="effects" />
        <Volume of="music" />
        <Switch of="damageNumbers" />
        <Switch of="shake" />
        <Switch of="fourthSpeed" />
        <Switch of="autoWave" />
        <div class="hud-setting">
          {t("settings.language")} <LanguageSwitch />
        </div>
        <button
          type="button"
          class="button"
          aria-disabled={!tutorialSeen}
          onClick={() => change({ tutorialSeen: false, hintsSeen: [] })}
        >
          {t(tutorialSeen ? "settings.tutorial" : "settings.tutorialOn")}
        </button>
        <details>
          <summary>{t("settings.keys")}</summary>
          <KeyBindings />
        </details>
      </div>
    </Sheet>
  );
}

function Volume({ of }: { of: "effects" | "music" }) {
  return (
    <label class="hud-setting">
      {t(`settings.${of}`)}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={settings.value[of]}
        onInput={(event) => change({ [of]: event.currentTarget.valueAsNumber })}
        onChange={() => of === "effects" && play("build")}
      />
    </label>
  );
}
