import { Languages, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { LANGUAGES, type Language, language } from "../i18n/language";
import { chooseLanguage } from "../i18n/loading";
import { t } from "../locales";
import "./LanguageSwitch.css";

export function LanguageSwitch() {
  return (
    <LanguagePicker
      icon={Languages}
      label={t("languageSwitch.label")}
      value={language.value}
      onChoose={chooseLanguage}
    />
  );
}

interface Props {
  icon: LucideIcon;
  label: string;
  value: Language;
  onChoose(choice: Language): void;
  /** Options to offer before the languages. */
  children?: ComponentChildren;
}

/** Offers each language under its own name, in the device's own picker. */
export function LanguagePicker({ icon: Icon, label, value, onChoose, children }: Props) {
  const byPointer = useRef(false);
  function choose(select: HTMLSelectElement) {
    onChoose(select.value);
    // Or the arrow keys that turn the TV's pages would go on changing its language.
    if (byPointer.current) select.blur();
    byPointer.current = false;
  }

  return (
    <span class="button quiet language-switch">
      <Icon size="1.1em" aria-hidden="true" />
      {value && <span aria-hidden="true">{value.slice(0, 2).toUpperCase()}</span>}
      <select
        aria-label={label}
        translate={false}
        value={value}
        onPointerDown={() => {
          byPointer.current = true;
        }}
        onChange={(event) => choose(event.currentTarget)}
      >
        {children}
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
