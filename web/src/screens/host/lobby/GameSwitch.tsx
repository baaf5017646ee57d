import { allGames } from "../../registry";
import { useDraft } from "../controls/useDraft";
import { hostPartOf } from "../hostPart";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./GameSwitch.css";

/** Guests, tables and points stay, and each game keeps its set-up, so it asks nothing. */
export function GameSwitch() {
  const desk = useDesk();
  const [chosen, choose] = useDraft(desk.view.room?.game as string, (game) =>
    desk.send({ type: "choose_game", game }),
  );
  return (
    <fieldset class="desk-games desk-wide" aria-label={t("gameSwitch.which")}>
      {allGames().map(({ id: game, names }) => {
        const Icon = hostPartOf(game).icon;
        return (
          <button
            key={game}
            type="button"
            class="button"
            aria-pressed={game === chosen}
            onClick={() => choose(game)}
          >
            {Icon && <Icon size={20} />}
            {names().title}
          </button>
        );
      })}
    </fieldset>
  );
}
