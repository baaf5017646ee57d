import type { ComponentChildren } from "preact";
import { Village } from "../../art/Village";
import { HelpButton } from "../../help/HelpButton";
import { words } from "../../lang/language";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import "./account.css";

const text = words(
  { desk: "Moderatör masası", connecting: "Bağlanıyor…" },
  { desk: "Moderator's desk", connecting: "Connecting…" },
);

/** The frame of every page outside a room. With nothing in it, it says that it is connecting. */
export function Porch({ children }: { children?: ComponentChildren }) {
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
