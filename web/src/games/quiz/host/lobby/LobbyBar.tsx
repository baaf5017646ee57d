import { Play } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { Action } from "../../../../screens/host/controls/Action";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { waiting } from "../../../../screens/host/roster";
import { useDesk } from "../../../../screens/host/useDesk";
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
        onClick={() => desk.send({ type: "start" })}
      />
    </>
  );
}
