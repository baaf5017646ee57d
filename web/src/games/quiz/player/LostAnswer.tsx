import { CircleAlert } from "lucide-preact";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Notice } from "../../../screens/player/Notice";
import { t } from "./locales";
import type { Turn } from "./turn";

/** Says that an answer did not count. While its question is open the prompt does, so that no option moves. */
export function LostAnswer({ quiz: { phase }, answer: { loss, dismiss } }: Turn) {
  const open = phase?.name === "question" && phase.round === loss?.question;
  return (
    <div class="phone-notices" role="status">
      {loss && !open && (
        <Notice icon={CircleAlert} onDismiss={dismiss}>
          {t("lostAnswer.lost", { question: loss.question })}{" "}
          {loss.refusal === "too_late" ? t("lostAnswer.late") : refusalTexts()[loss.refusal]}
        </Notice>
      )}
    </div>
  );
}
