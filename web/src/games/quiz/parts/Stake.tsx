import { Feather, Sparkles } from "lucide-preact";
import type { Asked } from "../../../protocol";
import { t } from "../locales";
import "./Stake.css";

const USUAL = 1000;

/** Says so when a question is worth double, or nothing. */
export function Stake({ base }: { base: Asked["base"] }) {
  if (base === USUAL) return null;
  const Icon = base ? Sparkles : Feather;
  return (
    <p class="quiz-stake" data-double={base > USUAL}>
      <Icon size="1em" aria-hidden="true" />
      {base ? t("terms.double") : t("terms.unscored")}
    </p>
  );
}
