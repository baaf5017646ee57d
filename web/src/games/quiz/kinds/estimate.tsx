import { Ruler } from "lucide-preact";
import type { EstimateQuestion } from "../../../protocol";
import { USUAL_MARGIN } from "../constants";
import { closedCard } from "./desk/closedCard";
import { AmountField, LabelField } from "./editor/fields";
import type { FieldsProps, KeyProps, Kind } from "./kind";
import { t } from "./locales";
import { Facts } from "./phone/AnswerKey";
import { NumberPad } from "./phone/NumberPad";
import { Invitation } from "./tv/Invitation";
import { FOUND_AT_MS, NumberLine } from "./tv/NumberLine";
import { amount } from "./wording";

export const estimate: Kind<EstimateQuestion> = {
  icon: Ruler,
  scored: true,
  Pad: NumberPad,
  receipt: ({ unit }, given) => amount(Number(given), unit),
  Key,
  Scene: ({ asked: { unit }, solution }) =>
    solution?.line ? (
      <NumberLine line={solution.line} unit={unit} />
    ) : (
      <Invitation
        icon={Ruler}
        text={t("estimate.invitation")}
        aside={unit ? t("pad.unit", { unit }) : t("estimate.closer")}
      />
    ),
  cues: [
    [0, "tally"],
    [FOUND_AT_MS, "reveal"],
  ],
  DeskCard: closedCard(Key),
  call: () => t("calls.estimate"),
  told: ({ asked, solution: { line, right } }) =>
    `${t("told.answer", { answers: amount(line?.target ?? 0, asked.unit) })} ${t("estimate.near", { right })}`,
  Fields,
  lackOf({ target, margin }) {
    if (!Number.isFinite(target)) return "target";
    return (margin ?? 0) >= 0 ? null : "margin";
  },
  saved: ({ target, margin = null, unit = "" }) => ({
    target: target ?? Number.NaN,
    margin,
    unit: unit.trim(),
  }),
  opened: ({ target, margin, unit }) => ({ target, margin, unit }),
  formOf: ({ unit }) => ({ unit }),
  gist: ({ target, unit }) => [{ text: amount(target ?? 0, unit), right: true }],
};

const rangeOf = (target: number, margin: number, unit?: string) =>
  t("estimate.range", { from: amount(target - margin), to: amount(target + margin, unit) });

function Key({ asked: { unit }, solution: { line }, own, whole }: KeyProps) {
  if (!line) return null;
  return (
    <Facts
      facts={[
        [t("key.right"), amount(line.target, unit)],
        [t("pad.estimate"), own !== undefined && amount(Number(own), unit)],
        [t("estimate.scoring"), line.margin > 0 && rangeOf(line.target, line.margin, unit)],
        [t("estimate.closest"), whole && line.closest !== null && amount(line.closest, unit)],
      ]}
    />
  );
}

function Fields({ card, lack, edit }: FieldsProps) {
  const target = card.target ?? Number.NaN;
  const margin = card.margin ?? USUAL_MARGIN * Math.abs(target);
  return (
    <>
      <div class="sets-stakes">
        <AmountField
          label={t("estimate.target")}
          value={card.target}
          invalid={lack === "target"}
          onChange={(target) => edit({ target })}
        />
        <LabelField label={t("estimate.unit")} value={card.unit} onChange={(unit) => edit({ unit })} />
      </div>
      <AmountField
        label={t("estimate.margin")}
        value={card.margin}
        invalid={lack === "margin"}
        onChange={(margin) => edit({ margin })}
      />
      {Number.isFinite(target) && margin >= 0 && (
        <p class="sets-right">{`${t("estimate.scoring")}: ${rangeOf(target, margin, card.unit)}`}</p>
      )}
    </>
  );
}
