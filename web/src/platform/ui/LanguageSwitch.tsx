import { Languages } from "lucide-preact";
import { useRef } from "preact/hooks";
import { LANGUAGES, language } from "../i18n/language";
import { chooseLanguage } from "../i18n/loading";
import { t } from "../locales";
import "./LanguageSwitch.css";

/** Offers each language under its own name, in the device's own picker. */
export function LanguageSwitch() {
  const byPointer = useRef(false);
  function choose(select: HTMLSelectElement) {
    chooseLanguage(select.value);
    // Or the arrow keys that turn the TV's pages would go on changing its language.
    if (byPointer.current) select.blur();
    byPointer.current = false;
  }

  return (
    <span class="button quiet language-switch">
      <Languages size="1.1em" aria-hidden="true" />
      <span aria-hidden="true">{language.value.slice(0, 2).toUpperCase()}</span>
      <select
        aria-label={t("languageSwitch.label")}
        translate={false}
        value={language.value}
        onPointerDown={() => {
          byPointer.current = true;
        }}
        onChange={(event) => choose(event.currentTarget)}
      >
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
