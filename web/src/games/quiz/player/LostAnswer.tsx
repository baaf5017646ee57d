import { CircleAlert } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Notice } from "../../../screens/player/Notice";
import type { Turn } from "./turn";

const lost = words(
  (question: number) => `${question}. soruya cevabın sayılmadı.`,
  (question: number) => `Your answer to question ${question} did not count.`,
);

const late = words("Geç ulaştı.", "It arrived too late.");

/** Says that an answer did not count. While its question is open the prompt does, so that no option moves. */
export function LostAnswer({ quiz: { phase }, answer: { loss, dismiss } }: Turn) {
  const open = phase?.name === "question" && phase.round === loss?.question;
  return (
    <div class="phone-notices" role="status">
      {loss && !open && (
        <Notice icon={CircleAlert} onDismiss={dismiss}>
          {lost()(loss.question)} {loss.refusal === "too_late" ? late() : refusalTexts()[loss.refusal]}
        </Notice>
      )}
    </div>
  );
}
