import { ArrowUp, Check, Plus } from "lucide-preact";
import { PicturePicker } from "../../../../platform/media/PicturePicker";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { Shape } from "../../art/Shape";
import { FEWEST_OPTIONS, LONGEST_OPTION, MOST_OPTIONS, OPTION_IDS } from "../../constants";
import { Writing } from "../../sets/Writing";
import type { FieldsProps } from "../kind";
import { t } from "../locales";
import type { Card } from "./card";
import { Description } from "./Description";

/** A card's options: each with a tick, or in their right order, or neither. */
export function Answers({ card, lack, edit, as }: FieldsProps & { as: "ticked" | "ordered" | "plain" }) {
  const { answers } = card;
  const editAnswer = (place: number, change: Partial<Card["answers"][number]>) =>
    edit(({ answers }) => ({
      answers: answers.map((one, at) => (at === place ? { ...one, ...change } : one)),
    }));
  const raise = (place: number) =>
    edit({
      answers: [
        ...answers.slice(0, place - 1),
        ...answers.slice(place - 1, place + 1).reverse(),
        ...answers.slice(place + 1),
      ],
    });

  return (
    <>
      <div class="sets-answers" data-ordered={as === "ordered"}>
        {answers.map(({ text, right, picture }, place) => {
          const [option = "a", number] = [OPTION_IDS[place], place + 1];
          const label = t("fields.answer", { number });
          const wanted =
            lack === "answers" || (right && lack === "rightEmpty") || (!!picture && lack === "unnamed");
          return (
            <div key={option} class="sets-answer" data-option={option}>
              <span aria-hidden="true">
                {as === "ordered" ? <b>{number}</b> : <Shape option={option} shadow />}
              </span>
              <Writing
                class="sets-option"
                label={label}
                placeholder={place < FEWEST_OPTIONS ? undefined : t("fields.optional", { label })}
                value={text}
                longest={LONGEST_OPTION}
                invalid={text.trim() ? lack === "twice" || lack === "same" : wanted}
                onChange={(text) => editAnswer(place, { text })}
              />
              <PicturePicker
                compact
                label={t("fields.picture", { number })}
                value={picture}
                onChange={(picture) => editAnswer(place, { picture })}
              />
              {picture && (
                <Description
                  label={t("fields.described", { number })}
                  picture={picture}
                  onChange={(picture) => editAnswer(place, { picture })}
                />
              )}
              {as === "ticked" && (
                <label class="sets-tick">
                  <input
                    type="checkbox"
                    aria-label={t("fields.right", { number })}
                    aria-invalid={lack === "right"}
                    checked={right}
                    onChange={() => editAnswer(place, { right: !right })}
                  />
                  <Check aria-hidden="true" />
                </label>
              )}
              {as === "ordered" && place > 0 && (
                <button
                  type="button"
                  class="sets-raise"
                  aria-label={t("fields.raise", { number })}
                  onClick={() => raise(place)}
                >
                  <ArrowUp aria-hidden="true" />
                </button>
              )}
            </div>
          );
        })}
        {answers.length < MOST_OPTIONS && (
          <button
            type="button"
            class="button quiet"
            onClick={() => edit({ answers: [...answers, { text: "", right: false }] })}
          >
            <Plus aria-hidden="true" />
            {t("fields.addAnswer")}
          </button>
        )}
      </div>
      {answers.some(({ picture }) => picture) && (
        <Toggle
          label={t("fields.picturesOnly")}
          hint={t("fields.namesLater")}
          on={!!card.picturesOnly}
          onChange={(picturesOnly) => edit({ picturesOnly })}
        />
      )}
    </>
  );
}

export function TickedAnswers(props: FieldsProps) {
  return (
    <>
      <Answers {...props} as="ticked" />
      <Toggle
        label={t("fields.keepOrder")}
        hint={t("fields.shuffling")}
        on={!!props.card.keepOrder}
        onChange={(keepOrder) => props.edit({ keepOrder })}
      />
    </>
  );
}
