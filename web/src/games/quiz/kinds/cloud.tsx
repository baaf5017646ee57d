import { Cloud, Hourglass } from "lucide-preact";
import type { CloudQuestion } from "../../../protocol";
import { LONGEST_WORD, MOST_WORDS } from "../constants";
import { OneOf } from "./editor/fields";
import type { KeyProps, Kind, PadProps, Shown } from "./kind";
import { t } from "./locales";
import { Facts } from "./phone/AnswerKey";
import { TextPad } from "./phone/TextPad";
import { Invitation } from "./tv/Invitation";
import { WordCloud } from "./tv/WordCloud";
import { listed } from "./wording";

const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);

export const cloud: Kind<CloudQuestion> = {
  icon: Cloud,
  scored: false,
  Pad,
  receipt: (_, given) => listed(given).join(", "),
  Key,
  Scene,
  cues: [[0, "chime"]],
  // The words are on the card on which they are approved.
  DeskCard: () => null,
  call: () => t("calls.cloud"),
  told: ({ solution: { cloud: [first] = [] } }) =>
    first ? t("cloud.told", { word: first.text }) : t("cloud.coming"),
  Fields: ({ card: { words = 1 }, edit }) => (
    <OneOf
      label={t("cloud.each")}
      among={upTo(MOST_WORDS).map((one) => [one, String(one)])}
      value={words}
      onChange={(words) => edit({ words })}
    />
  ),
  lackOf: () => null,
  saved: ({ words = 1 }) => ({ words }),
  opened: ({ words }) => ({ words }),
  formOf: ({ words }) => ({ words }),
  gist: () => [],
};

function Pad(props: PadProps) {
  const labels = upTo(props.asked.words ?? 1).map((number) => t("cloud.word", { number }));
  return <TextPad {...props} labels={labels} longest={LONGEST_WORD} answerOf={(words) => words} />;
}

function Key({ solution: { cloud = [] }, own, whole }: KeyProps) {
  const shown = cloud.slice(0, whole ? undefined : 5).map(({ text, count }) => `${text}\u00a0×${count}`);
  return (
    <Facts
      facts={[
        [t("key.own"), listed(own).join(", ")],
        [t("cloud.commonest"), shown.join(", ")],
      ]}
    />
  );
}

function Scene({ asked: { words = 1 }, solution }: Shown) {
  if (solution?.cloud?.length) return <WordCloud words={solution.cloud} />;
  if (solution)
    return <Invitation icon={Hourglass} text={solution.answers ? t("cloud.coming") : t("told.silence")} />;
  return <Invitation icon={Cloud} text={t("cloud.invitation", { words })} />;
}
