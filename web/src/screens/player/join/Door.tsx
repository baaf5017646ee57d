import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { words } from "../../../platform/i18n/language";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import "./Door.css";

const texts = words(
  { motto: "Aranızdan biri bu gece uyumayacak.", knocking: "Köyün kapısı çalınıyor…" },
  { motto: "One of you will not sleep tonight.", knocking: "Knocking at the village gate…" },
);

/** The frame of everything that a guest sees before being let in. */
export function Door({ children }: { children: ComponentChildren }) {
  return (
    <main class="door">
      <div class="door-view">
        <Village sky="night" />
        <LanguageSwitch />
      </div>
      <div class="door-step">
        <div class="door-title">
          <h1 lang="tr">
            <span>Vampir</span> Köylü
          </h1>
          <p class="muted">{texts().motto}</p>
        </div>
        {children}
      </div>
    </main>
  );
}

export function Connecting({ text }: { text?: string }) {
  return (
    <Door>
      <p class="door-knocking muted" role="status">
        {text ?? texts().knocking}
      </p>
    </Door>
  );
}
