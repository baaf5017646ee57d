import { ListChecks } from "lucide-preact";
import type { SelectAllQuestion } from "../../../protocol";
import { choice } from "./choice";
import { ticked } from "./editor/card";
import type { Kind } from "./kind";
import { t } from "./locales";
import { SomeOptions } from "./phone/OptionPad";
import { textsOf, theAnswer } from "./wording";

export const selectAll: Kind<SelectAllQuestion> = {
  ...choice,
  icon: ListChecks,
  unannounced: false,
  Pad: SomeOptions,
  call: () => t("calls.selectAll"),
  told: ({ asked, solution }) => theAnswer(textsOf(asked, solution.correct).join(", "), solution),
  ...ticked,
};
