import { Stamp } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { WerewolfLink } from "../../view";
import { t } from "../locales";
import type { Seat } from "../seat";
import "./Declare.css";

/**
 * The Mayor's way to step forward. Every living phone has it, and is answered alike, so having it tells a
 * neighbour nothing. A group's count is on its role card.
 */
export function Declare({ link, view }: Seat & { link: WerewolfLink }) {
  const [open, setOpen] = useState(false);
  const [receipt, setReceipt] = useState("");
  const grouped = inGroups(view);
  // A Mayor who joined mid-game is in no public deck.
  if (!(view.declarable || view.declaring) || !view.card?.alive || view.card.revealed) return null;

  async function send(backed: boolean) {
    setReceipt(t("declare.sending"));
    const refusal = await link.send({ type: "declare", backed });
    const sent = backed ? t("declare.sent", { grouped }) : t("declare.withdrawn");
    setReceipt(refusal && refusal !== "no_action" ? refusalTexts()[refusal] : sent);
  }
  const close = () => {
    setOpen(false);
    setReceipt("");
  };

  return (
    <>
      <button type="button" class="button phone-declare" onClick={() => setOpen(true)}>
        <Stamp size={20} aria-hidden="true" />
        {t("declare.open", { grouped })}
      </button>
      {open && (
        <Sheet title={t("declare.open", { grouped })} onClose={close}>
          <div class="phone-stack">
            <p>{t("declare.effect", { grouped })}</p>
            <p class="muted">{t("declare.everyone")}</p>
            <p class="phone-declare-receipt" role="status">
              {receipt}
            </p>
            <button type="button" class="button primary" disabled={isPaused(view)} onClick={() => send(true)}>
              {t("declare.verb", { grouped })}
            </button>
            {grouped && (
              <button type="button" class="button" disabled={isPaused(view)} onClick={() => send(false)}>
                {t("declare.withdraw")}
              </button>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
