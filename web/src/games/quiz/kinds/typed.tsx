import { Keyboard } from "lucide-preact";
import type { TypedQuestion } from "../../../protocol";
import { LONGEST_SPELLING, MOST_SPELLINGS } from "../constants";
import { Writing } from "../sets/Writing";
import { closedCard } from "./desk/closedCard";
import { type Card, filledAnswers } from "./editor/card";
import type { FieldsProps, KeyProps, Kind } from "./kind";
import { t } from "./locales";
import { Facts } from "./phone/AnswerKey";
import { TextPad } from "./phone/TextPad";
import { Invitation } from "./tv/Invitation";
import { Letters, SPELT_AT_MS } from "./tv/Letters";
import { theAnswer } from "./wording";

export const typed: Kind<TypedQuestion> = {
  icon: Keyboard,
  scored: true,
  Pad: (props) => <TextPad {...props} labels={[t("key.own")]} longest={LONGEST_SPELLING} answerOf={String} />,
  receipt: (_, given) => String(given),
  Key,
  Scene: ({ solution }) =>
    solution ? (
      <Letters solution={solution} />
    ) : (
      <Invitation icon={Keyboard} text={t("typed.invitation")} aside={t("typed.forgiving")} />
    ),
  cues: [
    [0, "tally"],
    [SPELT_AT_MS, "reveal"],
  ],
  DeskCard: closedCard(Key),
  call: () => t("calls.typed"),
  told: ({ solution }) => theAnswer(solution.accepted?.[0] ?? "", solution),
  Fields,
  lackOf(card) {
    const spellings = acceptedOf(card);
    if (!spellings.length) return "spelling";
    return spellings.some((one) => one.length > LONGEST_SPELLING) ? "longSpelling" : null;
  },
  saved: (card) => ({ accepted: acceptedOf(card) as TypedQuestion["accepted"] }),
  opened: ({ accepted }) => ({ spellings: accepted }),
  gist: (card) => acceptedOf(card).map((text) => ({ text, right: true })),
};

/** A card that was a choice starts from its right answers. */
const spellingsOf = (card: Card) =>
  card.spellings ?? filledAnswers(card).flatMap(({ text, right }) => (right ? [text] : []));

const acceptedOf = (card: Card) =>
  spellingsOf(card)
    .map((one) => one.trim())
    .filter(Boolean);

function Key({ solution: { accepted = [] }, own }: KeyProps) {
  return (
    <Facts
      facts={[
        [t("key.right"), accepted.join(" · ")],
        [t("key.own"), own],
      ]}
    />
  );
}

/** There is always an empty line for one more. */
function Fields({ card, lack, edit }: FieldsProps) {
  const written = spellingsOf(card);
  const lines = written[written.length - 1] === "" ? written : [...written, ""].slice(0, MOST_SPELLINGS);
  return (
    <>
      {lines.map((text, line) => (
        <Writing
          key={line}
          class="field"
          label={line ? t("typed.spelling", { number: line + 1 }) : t("key.right")}
          value={text}
          longest={LONGEST_SPELLING}
          invalid={(lack === "spelling" && !line) || text.length > LONGEST_SPELLING}
          onChange={(text) =>
            edit({ spellings: lines.map((one, at) => (at === line ? text.replace(/\n/g, "") : one)) })
          }
        />
      ))}
    </>
  );
}
