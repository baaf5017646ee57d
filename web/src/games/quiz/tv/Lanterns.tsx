import { Check } from "lucide-preact";
import { Paper } from "../../../platform/art/paper";
import { useFit } from "../../../platform/ui/useFit";
import type { Option, Solution } from "../../../protocol";
import { DOME, FOOT } from "../art/ornaments";
import { Shape } from "../art/Shape";
import { t } from "../locales";
import { optionText } from "../parts/optionText";
import { type Share, shareOf } from "../parts/shares";
import "./Lanterns.css";

/** A lantern for each option. At the answer the wrong ones go out. */
export function Lanterns({ options, solution }: { options: Option[]; solution?: Solution }) {
  const texts = options.map(({ text }) => text).join();
  return (
    <ul class="quiz-lanterns" aria-label={t("terms.options")} ref={useFit<HTMLUListElement>(texts)}>
      {options.map((option, turn) => (
        <Lantern key={option.id} {...option} turn={turn} share={solution && shareOf(solution, option.id)} />
      ))}
    </ul>
  );
}

function Lantern({ turn, share, ...option }: Option & { turn: number; share?: Share }) {
  const { id } = option;
  const lit = share?.right ?? true;
  return (
    <li data-option={id} data-lit={lit} data-right={share?.right} style={{ "--turn": turn }}>
      <svg class="art" viewBox="-110 -45 220 45" preserveAspectRatio="none" aria-hidden="true">
        <Paper of={DOME} />
      </svg>
      <div class="quiz-lantern-glass">
        <div class="fit-text">
          <Shape option={id} shadow={lit} />
          <p>{optionText(option)}</p>
        </div>
      </div>
      <svg class="art" viewBox="-110 0 220 30" preserveAspectRatio="none" aria-hidden="true">
        <Paper of={FOOT} />
      </svg>
      {share && (
        <p class="quiz-lantern-tag">
          {share.right && <Check size="1em" strokeWidth={4} aria-hidden="true" />}
          {share.right && `${t("terms.right")} · `}
          {t("terms.percent", { share: share.percent })}
        </p>
      )}
    </li>
  );
}
