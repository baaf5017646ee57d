import { language } from "../../../platform/i18n/language";
import type { Asked, OptionId, Solution } from "../../../protocol";
import { shapeName } from "../art/Shape";
import { amountText } from "./amounts";
import type { Given } from "./kind";
import { t } from "./locales";

export const kindName = ({ kind }: Pick<Asked, "kind">) => t(`names.${kind}`);

/** What a player is to do. */
export const instruction = ({ kind, words = 1 }: Asked) => t(`instructions.${kind}`, { words });

export const amount = (value: number, unit?: string) => amountText(value, language.value, unit);

/** An answer's options or words, or its one value. */
export const listed = (given: Given | undefined) => (given === undefined ? [] : [given].flat().map(String));

export const shapesOf = (_: Asked, given: Given) => (listed(given) as OptionId[]).map(shapeName).join(", ");

/** Without a full stop, since they go into a sentence. */
export const textsOf = ({ options }: Asked, ids: string[]) =>
  ids.map((id) => options.find((option) => option.id === id)?.text.replace(/\.$/, "") ?? "");

export const whoKnew = ({ right, answers, silent }: Solution) =>
  right > 1 && right === answers + silent ? t("told.allKnew") : t("told.knew", { right });

export const theAnswer = (answers: string, solution: Solution) =>
  `${t("told.answer", { answers })} ${whoKnew(solution)}`;
