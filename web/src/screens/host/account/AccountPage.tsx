import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { HelpButton } from "../../help/HelpButton";
import { t } from "../locales";
import "./AccountPage.css";

/** The frame of every page outside a room. With nothing in it, it says that it is connecting. */
export function AccountPage({ children }: { children?: ComponentChildren }) {
  return (
    <div class="desk-porch">
      <header>
        <Village sky="dusk" />
        <div class="desk-porch-tools">
          <HelpButton />
          <LanguageSwitch />
        </div>
        <h1>Vampir Köylü</h1>
        <p>{t("accountPage.desk")}</p>
      </header>
      <main class="desk-stack">{children ?? <p role="status">{t("accountPage.connecting")}</p>}</main>
    </div>
  );
}
