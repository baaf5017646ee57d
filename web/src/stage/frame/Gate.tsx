import type { ComponentProps } from "preact";
import { Village } from "../../art/Village";
import { words } from "../../lang/language";
import { CodeForm } from "../../ui/CodeForm";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import "./Gate.css";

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

export function Gate({ searching, ...form }: Props) {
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
