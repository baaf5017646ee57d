import { ArrowRight, Eye, ListOrdered, RotateCcw, Shapes, Trophy } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { HoldButton } from "../../../../screens/host/play/HoldButton";
import { useDesk } from "../../../../screens/host/useDesk";
import { useDeskQuiz } from "../useDeskQuiz";
import { status } from "./status";

const text = words(
  {
    open: "Seçenekleri aç",
    close: "Soruyu kapat",
    closing: "Henüz cevap vermeyenler bu sorudan puan alamaz; geri dönülemez.",
    closingSurvival: "Henüz cevap vermeyenler elenebilir; geri dönülemez.",
    board: "Sıralamayı göster",
    next: "Sonraki soru",
    podium: "Kazananları açıkla",
    rematch: "Yeni yarışma",
    rematching: {
      title: "Yeni yarışmaya geçilsin mi?",
      body: "Herkes yerinde kalır, puanlar saklanır. Bu yarışmanın özeti perdeden kalkar. Lobide başka bir set seçmezsen aynı sorular sorulur.",
      verb: "Lobiye dön",
    },
  },
  {
    open: "Show the options",
    close: "Close the question",
    closing: "Whoever has not answered gets no points for it, and there is no way back.",
    closingSurvival: "Whoever has not answered may be put out, and there is no way back.",
    board: "Show the leaderboard",
    next: "Next question",
    podium: "Announce the winners",
    rematch: "Another quiz",
    rematching: {
      title: "Move on to another quiz?",
      body: "Everyone keeps their place and their points, and this quiz's recap leaves the stage. The same questions are asked unless you choose another set in the lobby.",
      verb: "Back to the lobby",
    },
  },
);

/** The action bar from the first question to the final. */
export function PlayBar() {
  const quiz = useDeskQuiz();
  return (
    <>
      <ClockLine>{status(quiz)}</ClockLine>
      {quiz.clock && <ClockChips />}
      <div class="desk-actions" key={quiz.phase.id}>
        <NextAction />
      </div>
    </>
  );
}

function NextAction() {
  const t = text();
  const desk = useDesk();
  const { phase, bill, solution } = useDeskQuiz();
  const command = { type: "advance" } as const;
  // It names the phase that the button was drawn in, so two taps or two hosts end only that one.
  const advance = () => desk.send(command, phase.id);
  switch (phase.name) {
    case "reading":
      return <Action kind="primary" icon={Shapes} label={t.open} onClick={advance} />;
    case "question": {
      const body = bill.rules.mode === "survival" ? t.closingSurvival : t.closing;
      return <HoldButton icon={Eye} label={t.close} body={body} command={command} />;
    }
    case "answer":
    case "board": {
      const onward =
        phase.name === "answer" ? { icon: ListOrdered, label: t.board } : { icon: ArrowRight, label: t.next };
      return (
        <Action
          kind="primary"
          {...(solution?.last ? { icon: Trophy, label: t.podium } : onward)}
          onClick={advance}
        />
      );
    }
    default: {
      const rematch = () => desk.confirm({ ...t.rematching, command: { type: "rematch" } });
      return (
        <>
          <OtherGame />
          <Action kind="primary" icon={RotateCcw} label={t.rematch} onClick={rematch} />
        </>
      );
    }
  }
}
