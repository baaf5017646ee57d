import { Feather, Sparkles } from "lucide-preact";
import type { Asked } from "../../../protocol";
import { USUAL_BASE } from "../constants";
import { t } from "../locales";
import "./Stake.css";

/** Says so when a question is worth double, or nothing. */
export function Stake({ base }: { base: Asked["base"] }) {
  if (base === USUAL_BASE) return null;
  const Icon = base ? Sparkles : Feather;
  return (
    <p class="quiz-stake" data-double={base > USUAL_BASE}>
      <Icon size="1em" aria-hidden="true" />
      {base ? t("terms.double") : t("terms.unscored")}
    </p>
  );
}
