import { Check, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFit } from "../../../../platform/ui/useFit";
import type { OptionId } from "../../../../protocol";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t as quizText } from "../../locales";
import { arePictured, OptionPicture } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import type { PadProps } from "../kind";
import { t } from "../locales";
import { listed } from "../wording";
import { Send } from "./Send";
import "./OptionPad.css";

/** The first tap is the answer. */
export function OneOption(props: PadProps) {
  // Not a tick, which would say that it is right.
  const seal = (
    <span class="quiz-hand-seal">
      {props.pending ? <Mark chosen pending /> : <Lock size={22} aria-hidden="true" />}
    </span>
  );
  return (
    <Options
      {...props}
      picked={listed(props.chosen)}
      onTap={props.send}
      mark={(place) => place >= 0 && seal}
    />
  );
}

/** Taps gather options, and a second tap takes one back. If `ordered` they are numbered, and all are needed. */
export function SomeOptions({ ordered, ...props }: PadProps & { ordered?: boolean }) {
  const [gathered, setGathered] = useState<string[]>([]);
  const picked = props.chosen ? listed(props.chosen) : gathered;
  const toggle = (id: OptionId) =>
    setGathered((before) => (before.includes(id) ? before.filter((one) => one !== id) : [...before, id]));
  const mark = (place: number) => (
    <span class="quiz-hand-box" data-round={ordered}>
      {place >= 0 &&
        (ordered ? (
          <b role="img" aria-label={t("pad.place", { place: place + 1 })}>
            {place + 1}
          </b>
        ) : (
          <Check size={24} strokeWidth={4} aria-hidden="true" />
        ))}
    </span>
  );
  const ready = picked.length >= (ordered ? props.asked.options.length : 1);
  return (
    <>
      <Options {...props} picked={picked} onTap={toggle} mark={mark} />
      <Send {...props} given={ready ? picked : undefined} />
    </>
  );
}

interface Props extends PadProps {
  picked: string[];
  /** Given an option's place among the picked, or -1. */
  mark(place: number): ComponentChildren;
  onTap(option: OptionId): void;
}

function Options({ asked: { options }, barred, picked, mark, onTap }: Props) {
  const tiles = arePictured(options);
  const columns = tiles && options.length > 2 ? 2 : 1;
  return (
    <ul
      class="quiz-hand-options"
      aria-label={quizText("terms.options")}
      data-tiles={tiles}
      style={{ "--columns": columns, "--options": Math.ceil(options.length / columns) }}
      ref={useFit<HTMLUListElement>(options.map(optionText).join())}
    >
      {options.map((option) => {
        const { id } = option;
        const chosen = picked.includes(id);
        return (
          <li key={id}>
            <button
              type="button"
              data-option={id}
              data-lit={chosen || !barred}
              aria-pressed={chosen}
              aria-disabled={barred}
              onClick={() => barred || onTap(id)}
            >
              <OptionPicture option={option} />
              <Shape option={id} shadow={chosen || !barred} />{" "}
              <span class="fit-text">
                <span>
                  <Rich text={optionText(option)} />
                </span>
              </span>
              {mark(picked.indexOf(id))}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
