import { Feather, Sparkles } from "lucide-preact";
import type { Asked } from "../../../protocol";
import { USUAL_BASE } from "../constants";
import { kindOf } from "../kinds";
import { kindName } from "../kinds/wording";
import { t } from "../locales";
import "./Stake.css";

/** What is unusual about a question: its kind, and that it is worth double or nothing. */
export function Stake({ asked }: { asked: Asked }) {
  const { base, scored } = asked;
  const { icon: KindIcon, unannounced } = kindOf(asked);
  const Icon = base ? Sparkles : Feather;
  return (
    <div class="quiz-stakes">
      {!unannounced && (
        <p class="quiz-stake">
          <KindIcon size="1em" aria-hidden="true" />
          {kindName(asked)}
        </p>
      )}
      {scored && base !== USUAL_BASE && (
        <p class="quiz-stake" data-double={base > USUAL_BASE}>
          <Icon size="1em" aria-hidden="true" />
          {base ? t("terms.double") : t("terms.unscored")}
        </p>
      )}
    </div>
  );
}
