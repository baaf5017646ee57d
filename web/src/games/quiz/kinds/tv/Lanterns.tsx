import { Check } from "lucide-preact";
import { Paper } from "../../../../platform/art/paper";
import { useFit } from "../../../../platform/ui/useFit";
import type { Option } from "../../../../protocol";
import { DOME, FOOT } from "../../art/ornaments";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t } from "../../locales";
import { arePictured } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import { type Share, shareOf } from "../../parts/shares";
import type { Shown } from "../kind";
import { Planks } from "./Planks";
import "./Lanterns.css";

/** The letters that fit a lantern, by how many hang in the row. */
const roomIn = (lanterns: number) => (lanterns > 4 ? 12 : 100);
/** A longer question leaves them too little height. */
const LONGEST_QUESTION_ABOVE = 320;

/** A lantern for each option, or a plank if the texts need the room. At the answer the wrong ones go out. */
export function Lanterns({ asked, solution, terse }: Shown & { terse?: boolean }) {
  const { options } = asked;
  const list = useFit<HTMLUListElement>(options.map(optionText).join());
  if (
    asked.picture ||
    arePictured(options) ||
    asked.text.length > LONGEST_QUESTION_ABOVE ||
    options.some(({ text }) => text.length > roomIn(options.length))
  )
    return <Planks asked={asked} solution={solution} as="choices" />;
  return (
    <ul
      class="quiz-lanterns"
      aria-label={t("terms.options")}
      data-terse={terse || options.length > 4}
      ref={list}
    >
      {options.map((option, turn) => (
        <Lantern key={option.id} {...option} turn={turn} share={solution && shareOf(solution, option.id)} />
      ))}
    </ul>
  );
}

function Lantern({ turn, share, ...option }: Option & { turn: number; share?: Share }) {
  const { id } = option;
  const lit = share?.right ?? true;
  return (
    <li data-option={id} data-lit={lit} data-right={share?.right} style={{ "--turn": turn }}>
      <svg class="art" viewBox="-110 -45 220 45" preserveAspectRatio="none" aria-hidden="true">
        <Paper of={DOME} />
      </svg>
      <div class="quiz-lantern-glass">
        <div class="fit-text">
          <Shape option={id} shadow={lit} />
          <p>
            <Rich text={optionText(option)} />
          </p>
        </div>
      </div>
      <svg class="art" viewBox="-110 0 220 30" preserveAspectRatio="none" aria-hidden="true">
        <Paper of={FOOT} />
      </svg>
      {share && (
        <p class="quiz-lantern-tag">
          {share.right && <Check size="1em" strokeWidth={4} aria-hidden="true" />}
          {share.right && <span>{`${t("terms.right")} · `}</span>}
          {t("terms.percent", { share: share.percent })}
        </p>
      )}
    </li>
  );
}
