import { Play } from "lucide-preact";
import { Action } from "../../../desk/controls/Action";
import { whoIsOffline } from "../../../desk/lobby/offline";
import { waiting } from "../../../desk/roster";
import { useDesk } from "../../../desk/useDesk";
import { words } from "../../../lang/language";
import { refusalTexts } from "../../../lang/refusals";
import { useDeskQuiz } from "../useDeskQuiz";

const text = words(
  {
    start: "Yarışmayı başlat",
    ready: "Sorular hazır, salon hazır.",
    waiting: (count: number) => `${count} kişinin grubu yok; oynarlar ama puanları bir gruba yazılmaz.`,
  },
  {
    start: "Start the quiz",
    ready: "The questions are in and the room is ready.",
    waiting: (count) => `${count} without a group can play, but will score for no table.`,
  },
);

export function LobbyBar() {
  const t = text();
  const desk = useDesk();
  const { problem } = useDeskQuiz();
  const left = waiting(desk.view).length;
  return (
    <>
      <p class="desk-status" role="status">
        {problem ? refusalTexts()[problem] : left ? t.waiting(left) : (whoIsOffline(desk.view) ?? t.ready)}
      </p>
      <Action
        kind="primary"
        icon={Play}
        label={t.start}
        disabled={Boolean(problem)}
        onClick={() => desk.order({ type: "start" })}
      />
    </>
  );
}
