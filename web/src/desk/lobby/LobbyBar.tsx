import { Play } from "lucide-preact";
import { words } from "../../lang/language";
import { refusalTexts } from "../../lang/refusals";
import { inGroups } from "../../net/reading";
import { Action } from "../controls/Action";
import { waiting } from "../roster";
import { useDesk } from "../useDesk";

const text = words(
  {
    start: "Oyunu Başlat",
    ready: "Roller dağıtıldı, köy hazır.",
    fewGroups: "Başlamak için içinde oyuncu olan en az 3 grup gerekiyor.",
    waiting: (count: number) => `${count} kişinin grubu yok; başlarsan kenarda beklerler.`,
  },
  {
    start: "Start the game",
    ready: "The roles are dealt and the village is ready.",
    fewGroups: "It takes at least 3 groups with people in them to start.",
    waiting: (count) => `${count} without a group will have to wait if you start now.`,
  },
);

export function LobbyBar() {
  const t = text();
  const desk = useDesk();
  const problem = desk.view.plan?.problem;
  const left = waiting(desk.view).length;
  const hindrances = { ...refusalTexts(), ...(inGroups(desk.view) && { too_few_seats: t.fewGroups }) };
  return (
    <>
      <p class="desk-status" role="status">
        {problem ? hindrances[problem] : left ? t.waiting(left) : t.ready}
      </p>
      <Action
        kind="primary"
        icon={Play}
        label={t.start}
        disabled={problem !== null}
        onClick={() => desk.order({ type: "start" })}
      />
    </>
  );
}
