import { Captions, Maximize, Minimize } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { LanguagePicker, LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { t } from "../locales";
import { chooseSecondLanguage, NONE, secondLanguage } from "../secondLanguage";

/** For whoever sets the TV up. They fade, with the pointer, once the mouse is left alone. */
export function Tools() {
  return (
    <div class="stage-tools">
      <LanguageSwitch />
      <LanguagePicker
        icon={Captions}
        label={t("tools.second")}
        value={secondLanguage.value}
        onChoose={chooseSecondLanguage}
      >
        <option value={NONE}>{t("tools.noSecond")}</option>
      </LanguagePicker>
      {document.fullscreenEnabled && <FullScreenButton />}
    </div>
  );
}

function FullScreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);

  const Icon = full ? Minimize : Maximize;
  const label = full ? t("tools.leave") : t("tools.enter");
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      onClick={() => (full ? document.exitFullscreen() : document.documentElement.requestFullscreen())}
    >
      <Icon size="1.2em" aria-hidden="true" />
    </button>
  );
}
