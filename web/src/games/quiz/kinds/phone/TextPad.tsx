import { useState } from "preact/hooks";
import type { Given, PadProps } from "../kind";
import { listed } from "../wording";
import { Send } from "./Send";

interface Props extends PadProps {
  /** One for each line. */
  labels: string[];
  longest: number;
  /** From the lines that are filled. */
  answerOf(texts: string[]): Given;
}

/** Lines to type on. They stand right under the question, where a keyboard does not cover them. */
export function TextPad({ labels, longest, answerOf, ...props }: Props) {
  const [typed, setTyped] = useState(labels.map(() => ""));
  const sent = props.chosen !== undefined;
  const shown = sent ? listed(props.chosen) : typed;
  const filled = typed.map((text) => text.trim()).filter(Boolean);
  return (
    <form class="quiz-hand-form">
      {labels.map((label, line) => (
        <input
          key={line}
          class="quiz-hand-line"
          aria-label={label}
          placeholder={sent ? "" : label}
          maxLength={longest}
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="send"
          readOnly={sent}
          value={shown[line] ?? ""}
          onInput={({ currentTarget: { value } }) =>
            setTyped(typed.map((one, at) => (at === line ? value : one)))
          }
        />
      ))}
      <Send {...props} given={filled.length ? answerOf(filled) : undefined} />
    </form>
  );
}
