import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { inQuiz } from "../roster";
import { useDesk } from "../useDesk";
import { GAME_ICONS } from "./GameSwitch";

const text = words(
  {
    quiz: { label: "Sırada: yarışma", title: "Bilgi yarışmasına geçilsin mi?" },
    vampir: { label: "Sırada: Vampir", title: "Vampir Köylü'ye geçilsin mi?" },
    body: "Kimse yeniden katılmaz: herkes yerinde kalır, puanlar saklanır. Biten oyun perdeden kalkar.",
    verb: "Lobiye dön",
  },
  {
    quiz: { label: "Next: a quiz", title: "Move on to a quiz?" },
    vampir: { label: "Next: Vampir", title: "Move on to Vampir Köylü?" },
    body: "Nobody joins again: everyone keeps their place and their points. The finished game leaves the stage.",
    verb: "Back to the lobby",
  },
);

/** For the action bar at a final: leads to the other game's lobby. */
export function OtherGame() {
  const t = text();
  const desk = useDesk();
  const game = inQuiz(desk.view) ? "vampir" : "quiz";
  const moveOn = async () => {
    const question = { title: t[game].title, body: t.body, verb: t.verb };
    if (await desk.confirm({ ...question, command: { type: "rematch" } }))
      await desk.send({ type: "choose_game", game });
  };
  return <Action kind="stacked" icon={GAME_ICONS[game]} label={t[game].label} onClick={moveOn} />;
}
