import { Bot, Drama } from "lucide-preact";
import { useState } from "preact/hooks";
import { MOST_BOTS } from "../../../platform/constants";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { setPolled, usePoll } from "../../../platform/net/query";
import { navigate } from "../../../platform/ui/history";
import type { Refusal } from "../../../protocol";
import { Action } from "../../host/controls/Action";
import { Stepper } from "../../host/controls/Stepper";
import { useDesk } from "../../host/useDesk";
import { rehearsalOf, rehearse } from "../api";
import { t } from "../locales";
import { deskOf, EndRehearsal } from "../RehearsalBanner";
import { useRehearsalNotice } from "../RehearsalStrip";
import { Step } from "./Step";

export function RehearsalStep() {
  const { room, view } = useDesk();
  const key = ["latestRehearsal", room.id] as const;
  const rehearsal = usePoll(key, rehearsalOf, 5000);
  const [bots, setBots] = useState(Math.min(MOST_BOTS, view.room?.capacity ?? MOST_BOTS));
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const inOne = useRehearsalNotice();

  async function start() {
    const result = await rehearse(room.id, bots);
    setRefusal(result.refusal ?? null);
    if (result.value) navigate(deskOf(result.value.room));
  }

  if (rehearsal) {
    return (
      <Step title={t("rehearsalStep.title")} icon={Drama}>
        <p>{t("rehearsalStep.on", { code: rehearsal.room.code, bots: rehearsal.bots })}</p>
        <div class="desk-buttons">
          {rehearsal.room.id !== room.id && (
            <a class="button" href={deskOf(rehearsal.room)}>
              {t("rehearsalStep.go")}
            </a>
          )}
          <EndRehearsal rehearsal={rehearsal} onEnded={() => setPolled(key, null)} />
        </div>
      </Step>
    );
  }
  if (inOne) return null;
  return (
    <Step title={t("rehearsalStep.title")} icon={Drama}>
      <p class="desk-hint">{t("rehearsalStep.what")}</p>
      <Stepper label={t("rehearsalStep.bots")} value={bots} min={1} max={MOST_BOTS} onChange={setBots} />
      <Action label={t("rehearsalStep.start")} icon={Bot} onClick={start} />
      {refusal && (
        <p class="refusal" role="alert">
          {refusal === "too_many_tries" ? t("rehearsalStep.busy") : refusalTexts()[refusal]}
        </p>
      )}
    </Step>
  );
}
