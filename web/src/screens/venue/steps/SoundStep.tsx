import { BellRing, Volume2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Action } from "../../host/controls/Action";
import { OpenStage } from "../../host/presentation/OpenStage";
import { useDesk } from "../../host/useDesk";
import { t } from "../locales";
import { Step } from "./Step";

export function SoundStep() {
  const desk = useDesk();
  const [rung, setRung] = useState(false);
  return (
    <Step title={t("soundStep.title")} icon={Volume2}>
      <p class="desk-hint">{t("soundStep.how")}</p>
      <div class="desk-buttons">
        <OpenStage />
        <Action
          label={t("soundStep.ring")}
          icon={BellRing}
          onClick={() => desk.send({ type: "test_sound" }).then(setRung)}
        />
      </div>
      <div role="status">{rung && <p class="desk-hint">{t("soundStep.rung")}</p>}</div>
    </Step>
  );
}
