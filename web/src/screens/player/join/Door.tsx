import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { useBrand } from "../../branding/Branded";
import { t } from "../locales";
import "./Door.css";

/** The frame of everything that a guest sees before being let in. */
export function Door({ children }: { children: ComponentChildren }) {
  const brand = useBrand();
  return (
    <main class="door">
      <div class="door-view">
        <Village sky="night" />
        <LanguageSwitch />
      </div>
      <div class="door-step">
        <div class="door-title">
          {brand?.logo("small")}
          {brand?.title ? (
            <h1 class="door-brand">{brand.title}</h1>
          ) : (
            <>
              <h1 lang="tr">
                <span>Vampir</span> Köylü
              </h1>
              <p class="muted">{t("door.motto")}</p>
            </>
          )}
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
        {text ?? t("door.knocking")}
      </p>
    </Door>
  );
}
