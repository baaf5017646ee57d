import { ArrowDown01 } from "lucide-preact";
import type { OrderingQuestion } from "../../../protocol";
import { OptionRows } from "./desk/OptionRows";
import { Answers } from "./editor/Answers";
import { lackOfDistinct, openedOptions, optionsOf, savedOptions } from "./editor/card";
import type { Kind } from "./kind";
import { t } from "./locales";
import { OrderKey } from "./phone/AnswerKey";
import { SomeOptions } from "./phone/OptionPad";
import { Planks } from "./tv/Planks";
import { shapesOf, textsOf, theAnswer } from "./wording";

export const ordering: Kind<OrderingQuestion> = {
  icon: ArrowDown01,
  scored: true,
  Pad: (props) => <SomeOptions {...props} ordered />,
  receipt: shapesOf,
  Key: OrderKey,
  Scene: (shown) => <Planks {...shown} as="order" />,
  cues: [
    [0, "shuffle"],
    [900, "reveal"],
  ],
  DeskCard: (shown) => <OptionRows {...shown} ordered />,
  call: () => t("calls.ordering"),
  told: ({ asked, solution }) => theAnswer(textsOf(asked, solution.correct).join(", "), solution),
  Fields: (props) => <Answers {...props} as="ordered" />,
  lackOf: lackOfDistinct,
  saved(card) {
    const saved = savedOptions(card);
    return { ...saved, correct: saved.options.map((_, place) => place + 1) as OrderingQuestion["correct"] };
  },
  opened: ({ options, correct, pictures, pictures_only }) =>
    openedOptions({
      options: correct.map((number) => options[number - 1] ?? ""),
      pictures: correct.map((number) => pictures?.[number - 1] ?? null),
      pictures_only,
    }),
  gist: (card) => [{ text: optionsOf(card).join(" → "), right: true }],
};
