import { Pause } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import type { Link } from "../../../platform/net/link";
import { useFit } from "../../../platform/ui/useFit";
import type { Asked, Solution } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { comingOf, kindOf } from "../kinds";
import { t as quizText } from "../locales";
import { tollOf } from "../parts/wording";
import { countAnswers, useQuiz } from "../view";
import { t } from "./locales";
import "./AnswerProgress.css";

const MOST_LAMPS = 24;

/** A row of lamps that light as the answers come in. */
export function AnswerProgress({ link, asked, reading }: { link: Link; asked: Asked; reading: boolean }) {
  const [given, expected] = countAnswers(useQuiz(link, "answered"));
  const paused = useQuiz(link, "clock")?.deadline === null;
  const lamps = reading ? 0 : Math.min(MOST_LAMPS, expected);
  return (
    <div class="quiz-footlights" data-paused={paused}>
      {paused && (
        <p class="quiz-footlights-pause">
          <Pause size="1em" fill="currentColor" aria-hidden="true" />
          {quizText("terms.paused")}
        </p>
      )}
      {!paused && lamps > 0 && (
        <div aria-hidden="true">
          {Array.from({ length: lamps }, (_, lamp) => (
            <i key={lamp} data-lit={(lamp + 1) * expected <= given * lamps} />
          ))}
        </div>
      )}
      {reading ? (
        !paused && <p>{comingOf(asked)}</p>
      ) : (
        <p>{quizText("terms.answers", { given, expected })}</p>
      )}
    </div>
  );
}

/** What is left to say of a closed question. */
export function Aftermath({
  asked,
  solution,
  survival,
}: {
  asked: Asked;
  solution: Solution;
  survival: boolean;
}) {
  const { explanation, silent, left, answers, right, partly } = solution;
  // Where one option is the whole answer, its lantern has said how many knew.
  const count = !asked.scored
    ? t("answerProgress.answers", { answers })
    : partly || !kindOf(asked).raisesMotifs
      ? t("answerProgress.knew", { right, partly })
      : silent > 0 && t("answerProgress.silence", { count: silent });
  return (
    <div class="quiz-aftermath" ref={useFit<HTMLDivElement>(explanation + language.value)}>
      {explanation && (
        <div class="quiz-aftermath-why fit-text">
          <p>
            <Rich text={explanation} />
          </p>
        </div>
      )}
      {(survival || count) && (
        <p class="quiz-aftermath-toll">
          {survival && <strong data-fell={solution.out > 0}>{tollOf(solution)}</strong>}{" "}
          {survival ? quizText("terms.left", { count: left }) : count}
        </p>
      )}
    </div>
  );
}
