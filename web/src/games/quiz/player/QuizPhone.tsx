import { useRef } from "preact/hooks";
import { Village } from "../../../platform/art/Village";
import { Bar } from "../../../screens/player/Bar";
import { mayChooseGroup } from "../../../screens/player/lobby/choosing";
import { Lobby } from "../../../screens/player/lobby/Lobby";
import type { SeatedProps } from "../../../screens/player/Seated";
import { EveningSheet } from "../../../screens/player/standings/EveningSheet";
import { SKIES } from "../art/sky";
import { LAST_SECONDS, placeOf } from "../parts/wording";
import { asQuiz } from "../view";
import { Final } from "./Final";
import { LateGroups } from "./LateGroups";
import { LostAnswer } from "./LostAnswer";
import { t } from "./locales";
import { Question } from "./Question";
import { Result } from "./Result";
import type { Turn } from "./turn";
import { useAnswer } from "./useAnswer";
import "../../../screens/player/Phone.css";
import "./QuizPhone.css";

/** A member's phone in a quiz. */
export function Phone(props: SeatedProps) {
  const { view } = props;
  const quiz = asQuiz(view);
  const turn: Turn = { ...props, quiz, answer: useAnswer(props.link, quiz) };
  const phase = quiz.phase?.name ?? "lobby";
  const opened = useRef(quiz.phase?.id).current;
  // A player's question comes before a table.
  const choosing = mayChooseGroup(view) && phase !== "final" && !quiz.mine;
  // Beside a TV, a result stays up through the leaderboard.
  const scene = phase === "board" && !quiz.leaders ? "answer" : phase;
  return (
    <div class="phone" data-game="quiz" data-listing={choosing}>
      <div class="phone-sky">
        <Village sky={SKIES[phase]} />
      </div>
      <Bar {...props} title={placeOf(quiz)} hurryFrom={phase === "question" ? LAST_SECONDS : 0} />
      <LostAnswer {...turn} />
      {/* A long result scrolls and holds no control, so a keyboard needs the page itself. */}
      <main key={scene} class="phone-stage" tabIndex={quiz.solution || quiz.podium ? 0 : undefined}>
        {phase === "final" ? <Final {...turn} live={opened !== quiz.phase?.id} /> : sceneOf(turn, choosing)}
      </main>
      {quiz.show?.scoreboard && <EveningSheet view={view} />}
    </div>
  );
}

function sceneOf(turn: Turn, choosing: boolean) {
  const { phase, bill, solution } = turn.quiz;
  if (phase?.name === "lobby") {
    const rule =
      bill?.rules.mode === "survival"
        ? t("quizPhone.survival")
        : bill?.rules.speed
          ? t("quizPhone.quick")
          : "";
    return <Lobby {...turn} groupHint={t("groupHint")} wait={`${t("quizPhone.wait")} ${rule}`} />;
  }
  if (choosing) return <LateGroups {...turn} />;
  return solution ? <Result {...turn} solution={solution} /> : <Question {...turn} />;
}
