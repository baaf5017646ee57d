import { Shapes } from "lucide-preact";
import type { ChoiceQuestion } from "../../../protocol";
import { OptionRows } from "./desk/OptionRows";
import { TickedAnswers } from "./editor/Answers";
import { ticked } from "./editor/card";
import type { Kind } from "./kind";
import { t } from "./locales";
import { AnswerKey } from "./phone/AnswerKey";
import { OneOption } from "./phone/OptionPad";
import { Lanterns } from "./tv/Lanterns";
import { shapesOf, textsOf, theAnswer } from "./wording";

export const choice = {
  icon: Shapes,
  scored: true,
  unannounced: true,
  Pad: OneOption,
  receipt: shapesOf,
  Key: AnswerKey,
  Scene: Lanterns,
  raisesMotifs: true,
  cues: [[0, "reveal"]],
  DeskCard: OptionRows,
  told: ({ asked, solution }) =>
    theAnswer(
      textsOf(asked, solution.correct).reduce((first, second) => t("told.or", { first, second })),
      solution,
    ),
  Fields: TickedAnswers,
  ...ticked,
} satisfies Kind<ChoiceQuestion>;
