import { allGames, firstGame } from "../../registry";
import { Action } from "../controls/Action";
import { hostPartOf } from "../hostPart";
import { t } from "../locales";
import { useDesk } from "../useDesk";

/** For the action bar at a final: leads to the lobby of the first other game, where any can be chosen. */
export function OtherGame() {
  const desk = useDesk();
  const { id: game, names } = allGames().find(({ id }) => id !== desk.view.room?.game) ?? firstGame();
  const { icon, asNextGame } = hostPartOf(game);
  const { label, title } = asNextGame?.() ?? { label: names().title, title: names().title };
  const moveOn = async () => {
    const question = { title, body: t("otherGame.body"), verb: t("otherGame.verb") };
    if (await desk.confirm({ ...question, command: { type: "rematch" } }))
      await desk.send({ type: "choose_game", game });
  };
  return <Action kind="stacked" icon={icon} label={label} onClick={moveOn} />;
}
