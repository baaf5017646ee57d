import { words } from "../../../platform/i18n/language";
import { allGames, firstGame } from "../../registry";
import { Action } from "../controls/Action";
import { hostPartOf } from "../hostPart";
import { useDesk } from "../useDesk";

const text = words(
  {
    body: "Kimse yeniden katılmaz: herkes yerinde kalır, puanlar saklanır. Biten oyun perdeden kalkar.",
    verb: "Lobiye dön",
  },
  {
    body: "Nobody joins again: everyone keeps their place and their points. The finished game leaves the stage.",
    verb: "Back to the lobby",
  },
);

/** For the action bar at a final: leads to the lobby of the next game in the list. */
export function OtherGame() {
  const t = text();
  const desk = useDesk();
  const games = allGames();
  const { id: game, names } =
    games[games.findIndex(({ id }) => id === desk.view.room?.game) + 1] ?? firstGame();
  const { icon, asNextGame } = hostPartOf(game);
  const { label, title } = asNextGame?.() ?? { label: names().title, title: names().title };
  const moveOn = async () => {
    const question = { title, body: t.body, verb: t.verb };
    if (await desk.confirm({ ...question, command: { type: "rematch" } }))
      await desk.send({ type: "choose_game", game });
  };
  return <Action kind="stacked" icon={icon} label={label} onClick={moveOn} />;
}
