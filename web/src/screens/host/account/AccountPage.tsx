import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { words } from "../../../platform/i18n/language";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { HelpButton } from "../../help/HelpButton";
import "./account.css";

const text = words(
  { desk: "Moderatör masası", connecting: "Bağlanıyor…" },
  { desk: "Moderator's desk", connecting: "Connecting…" },
);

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
        <p>{text().desk}</p>
      </header>
      <main class="desk-stack">{children ?? <p role="status">{text().connecting}</p>}</main>
    </div>
  );
}
