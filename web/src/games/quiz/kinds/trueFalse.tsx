import { Scale } from "lucide-preact";
import type { TrueFalseQuestion } from "../../../protocol";
import { choice } from "./choice";
import { OneOf } from "./editor/fields";
import type { Kind } from "./kind";
import { t } from "./locales";
import { Lanterns } from "./tv/Lanterns";
import { listed, textsOf } from "./wording";

const wordFor = (truth: boolean) => (truth ? t("trueFalse.true") : t("trueFalse.false"));

/** It is played as a choice of two. */
export const trueFalse: Kind<TrueFalseQuestion> = {
  ...choice,
  icon: Scale,
  unannounced: false,
  worded: (asked) => ({
    ...asked,
    options: [
      { id: "a", text: wordFor(true) },
      { id: "b", text: wordFor(false) },
    ],
  }),
  receipt: (asked, given) => textsOf(asked, listed(given)).join(),
  // "Right" under "False" would puzzle, and in Turkish it is the word for "True".
  Scene: (shown) => <Lanterns {...shown} terse />,
  call: () => t("calls.trueFalse"),
  Fields: ({ card, lack, edit }) => (
    <OneOf
      label={t("trueFalse.statement")}
      among={[true, false].map((truth) => [truth, wordFor(truth)])}
      value={card.truth}
      invalid={lack === "truth"}
      onChange={(truth) => edit({ truth })}
    />
  ),
  lackOf: ({ truth }) => (truth === undefined ? "truth" : null),
  saved: ({ truth }) => ({ truth: !!truth }),
  opened: ({ truth }) => ({ truth }),
  gist: ({ truth }) => [true, false].map((one) => ({ text: wordFor(one), right: one === truth })),
};
