import type { ComponentChildren } from "preact";
import { useFit } from "../../../platform/ui/useFit";
import type { Asked } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { Stake } from "../parts/Stake";
import "./Question.css";

/** A text that is longer takes the height that it needs, and the page scrolls. */
const LONGEST_FITTED = 200;

/** A question on a phone, above whatever it is answered on. */
export function QuestionScreen({ asked, children }: { asked: Asked; children: ComponentChildren }) {
  const { text, body } = asked;
  const size = body !== undefined ? "whole" : text.length > LONGEST_FITTED ? "long" : "usual";
  return (
    <div class="quiz-hand-question" data-size={size}>
      <div class="quiz-hand-screen" ref={useFit<HTMLDivElement>(text + body)}>
        <Stake asked={asked} />
        <div class="fit-text">
          <h1>
            <Rich text={text} />
          </h1>
          {body && (
            <p>
              <Rich text={body} />
            </p>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}
