import { useFit } from "../../../../platform/ui/useFit";
import type { Word } from "../../../../protocol";
import { OPTION_IDS } from "../../constants";
import "./scenes.css";

const SMALLEST = 0.3;

/** The commonest word is the largest and stands in the middle, with the others to either side in turn. */
export function WordCloud({ words }: { words: Word[] }) {
  const most = words[0]?.count ?? 1;
  return (
    <div class="quiz-cloud" ref={useFit<HTMLDivElement>(JSON.stringify(words))}>
      <div class="fit-text">
        <ul>
          {words.map(({ text, count }, rank) => (
            <li
              key={text}
              data-option={OPTION_IDS[rank % OPTION_IDS.length]}
              style={{
                order: rank % 2 ? -rank : rank,
                fontSize: `${Math.max(SMALLEST, (count / most) ** 0.6)}em`,
                animationDelay: `${40 * (words.length - rank)}ms`,
              }}
            >
              <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
