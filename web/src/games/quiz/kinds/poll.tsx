import { ChartBarBig } from "lucide-preact";
import type { PollQuestion } from "../../../protocol";
import { shareOf } from "../parts/shares";
import { OptionRows } from "./desk/OptionRows";
import { Answers } from "./editor/Answers";
import { lackOfDistinct, openedOptions, optionsOf, savedOptions } from "./editor/card";
import type { Kind } from "./kind";
import { t } from "./locales";
import { AnswerKey } from "./phone/AnswerKey";
import { OneOption } from "./phone/OptionPad";
import { Lanterns } from "./tv/Lanterns";
import { Planks } from "./tv/Planks";
import { shapesOf, textsOf } from "./wording";

export const poll: Kind<PollQuestion> = {
  icon: ChartBarBig,
  scored: false,
  Pad: OneOption,
  receipt: shapesOf,
  Key: (props) => <AnswerKey {...props} whole />,
  Scene: (shown) => (shown.solution ? <Planks {...shown} as="votes" /> : <Lanterns {...shown} />),
  cues: [
    [0, "tally"],
    [1200, "chime"],
  ],
  DeskCard: OptionRows,
  call: () => t("calls.poll"),
  told({ asked, solution }) {
    const most = asked.options.map(({ id }) => id).filter((id) => shareOf(solution, id).height === 1);
    return t("poll.most", { count: most.length, options: textsOf(asked, most).join(", ") });
  },
  Fields: (props) => <Answers {...props} as="plain" />,
  lackOf: lackOfDistinct,
  saved: savedOptions,
  opened: openedOptions,
  gist: (card) => optionsOf(card).map((text) => ({ text, right: false })),
};
