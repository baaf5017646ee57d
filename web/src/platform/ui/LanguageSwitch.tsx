import { Languages } from "lucide-preact";
import { chooseLanguage, language } from "../i18n/language";

/** Offers the other language, in that language. */
export function LanguageSwitch() {
  const other = language.value === "tr" ? "en" : "tr";
  return (
    <button
      type="button"
      class="button quiet language-switch"
      lang={other}
      aria-label={other === "tr" ? "TR: Türkçe" : "EN: English"}
      onClick={() => chooseLanguage(other)}
    >
      <Languages size="1.1em" aria-hidden="true" />
      {other.toUpperCase()}
    </button>
  );
}
