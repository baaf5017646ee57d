import { useState } from "preact/hooks";
import { Lazy } from "../../../platform/ui/Lazy";
import { Sheet } from "../../../platform/ui/Sheet";
import { useRun } from "../net/link";
import type { Catalogue, NewRun, RunCard } from "../protocol";
import { Revive } from "../site/scores/Revive";
import { choices } from "./choices";
import { t } from "./locales";
import { replaceWith } from "./places";
import { useProfile } from "./profile";
import { useStart } from "./useStart";

export const loadBattle = () => import("../battle/Battle");

const setupOf = ({ map, difficulty, hero, classes, sandbox }: RunCard): NewRun => ({
  map,
  difficulty,
  hero,
  classes: classes as NewRun["classes"],
  sandbox: sandbox ? choices.value.sandbox : null,
});

export function BattlePage({ runId, catalogue }: { runId: string; catalogue: Catalogue }) {
  const link = useRun(runId);
  const card = useProfile().data?.value?.run;
  const { refusal, start } = useStart();
  const [dismissed, setDismissed] = useState(false);

  function retry() {
    const { started } = choices.value;
    const setup = started?.id === runId ? started.setup : card?.id === runId && setupOf(card);
    setDismissed(false);
    if (setup) start(setup);
    else replaceWith("campaign");
  }

  return (
    <>
      <Lazy load={loadBattle}>
        {({ Battle }) => (
          <Battle
            link={link}
            catalogue={catalogue}
            onExit={() => replaceWith("home")}
            onRetry={retry}
            defeatActions={<Revive run={runId} />}
          />
        )}
      </Lazy>
      {refusal && !dismissed && (
        <Sheet title={t("start.refused")} onClose={() => setDismissed(true)}>
          {refusal}
        </Sheet>
      )}
    </>
  );
}
