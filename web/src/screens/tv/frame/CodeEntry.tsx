import type { ComponentProps } from "preact";
import { Village } from "../../../platform/art/Village";
import { words } from "../../../platform/i18n/language";
import { CodeForm } from "../../../platform/ui/CodeForm";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import "./CodeEntry.css";

const texts = words(
  {
    invitation: "Bu ekranı köy meydanına çevir. Oda kodu moderatörün telefonunda yazıyor.",
    searching: "Oda aranıyor…",
    action: "Sunumu aç",
  },
  {
    invitation: "Turn this screen into the village square. The room code is on the moderator's phone.",
    searching: "Looking for the room…",
    action: "Open the stage",
  },
);

type Props = Omit<ComponentProps<typeof CodeForm>, "action"> & { searching: boolean };

export function CodeEntry({ searching, ...form }: Props) {
  return (
    <main class="stage stage-gate">
      <div class="stage-backdrop">
        <Village sky="dusk" />
      </div>
      <div class="stage-gate-door">
        <h1 lang="tr">Vampir Köylü</h1>
        <p role="status">{searching ? texts().searching : texts().invitation}</p>
        {!searching && <CodeForm action={texts().action} {...form} />}
        <LanguageSwitch />
      </div>
    </main>
  );
}
