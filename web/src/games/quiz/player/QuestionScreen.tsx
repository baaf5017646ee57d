import type { ComponentChildren } from "preact";
import type { Link } from "../../../platform/net/link";
import { useFit } from "../../../platform/ui/useFit";
import type { Asked } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { arePictured } from "../media/OptionPicture";
import { QuestionPicture } from "../media/QuestionPicture";
import { Stake } from "../parts/Stake";
import "./Question.css";

/** A text that is longer takes the height that it needs, and the page scrolls. */
const LONGEST_FITTED = 200;

interface Props {
  asked: Asked;
  /** The editor's preview has none. */
  link?: Link;
  children: ComponentChildren;
}

/** A question on a phone, above whatever it is answered on. */
export function QuestionScreen({ asked, link, children }: Props) {
  const { text, body } = asked;
  const size = body !== undefined ? "whole" : text.length > LONGEST_FITTED ? "long" : "usual";
  return (
    <div
      class="quiz-hand-question"
      data-size={size}
      data-pictured={!!asked.picture || arePictured(asked.options)}
    >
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
      <QuestionPicture picture={asked.picture} size="small" link={link} />
      {children}
    </div>
  );
}
