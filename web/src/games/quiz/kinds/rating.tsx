import { Star } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import type { RatingQuestion, Solution } from "../../../protocol";
import { closedCard } from "./desk/closedCard";
import { LabelField, OneOf } from "./editor/fields";
import type { FieldsProps, KeyProps, Kind } from "./kind";
import { t } from "./locales";
import { Facts } from "./phone/AnswerKey";
import { RatingPad } from "./phone/RatingPad";
import { Columns } from "./tv/Columns";

const TOPS = [5, 10] as const;

export const rating: Kind<RatingQuestion> = {
  icon: Star,
  scored: false,
  Pad: RatingPad,
  receipt: ({ top = 0 }, given) => t("rating.outOf", { mark: Number(given), top }),
  Key,
  Scene: (shown) => <Columns {...shown} mean={shown.solution && meanOf(shown.solution)} />,
  cues: [
    [0, "tally"],
    [1200, "chime"],
  ],
  DeskCard: closedCard(Key),
  call: () => t("calls.rating"),
  told: ({ asked: { top = 0 }, solution }) => t("rating.told", { mean: meanOf(solution), top }),
  Fields,
  lackOf: () => null,
  saved: ({ top = TOPS[0], low = "", high = "" }) => ({ top, low: low.trim(), high: high.trim() }),
  opened: ({ top, low, high }) => ({ top, low, high }),
  formOf: ({ top, low, high }) => ({ top, low, high }),
  gist: ({ top = TOPS[0] }) => [{ text: t("rating.scale", { top }), right: false }],
};

/** Empty if nobody answered. */
function meanOf({ ratings = [], answers }: Solution): string {
  const total = ratings.reduce((sum, count, place) => sum + count * (place + 1), 0);
  const format = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return answers ? (total / answers).toLocaleString(language.value, format) : "";
}

function Key({ asked: { top = 0 }, solution, own }: KeyProps) {
  return (
    <Facts
      facts={[
        [t("rating.mean", { top }), meanOf(solution)],
        [t("key.own"), own],
      ]}
    />
  );
}

function Fields({ card, edit }: FieldsProps) {
  const { top = TOPS[0] } = card;
  return (
    <>
      <OneOf<RatingQuestion["top"]>
        label={t("rating.stars")}
        among={TOPS.map((top) => [top, t("rating.scale", { top })])}
        value={top}
        onChange={(top) => edit({ top })}
      />
      <div class="sets-stakes">
        <LabelField label={t("rating.end", { mark: 1 })} value={card.low} onChange={(low) => edit({ low })} />
        <LabelField
          label={t("rating.end", { mark: top })}
          value={card.high}
          onChange={(high) => edit({ high })}
        />
      </div>
    </>
  );
}
