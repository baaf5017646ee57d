import { Drama, MessageCircleQuestion } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";

export const GAME_ICONS = { vampir: Drama, quiz: MessageCircleQuestion };
type Game = keyof typeof GAME_ICONS;

const text = words(
  { which: "Sıradaki oyun", vampir: "Vampir Köylü", quiz: "Bilgi yarışması" },
  { which: "The next game", vampir: "Vampir Köylü", quiz: "Quiz" },
);

/** Guests, tables and points stay, and each game keeps its set-up, so it asks nothing. */
export function GameSwitch() {
  const t = text();
  const desk = useDesk();
  const [chosen, choose] = useDraft(desk.view.room?.game as Game, (game) =>
    desk.send({ type: "choose_game", game }),
  );
  return (
    <fieldset class="desk-games desk-wide" aria-label={t.which}>
      {(Object.keys(GAME_ICONS) as Game[]).map((game) => {
        const Icon = GAME_ICONS[game];
        return (
          <button
            key={game}
            type="button"
            class="button"
            aria-pressed={game === chosen}
            onClick={() => choose(game)}
          >
            <Icon size={20} />
            {t[game]}
          </button>
        );
      })}
    </fieldset>
  );
}
