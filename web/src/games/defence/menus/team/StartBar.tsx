import { useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import { difficultyIcon } from "../../art/icons";
import { LOADOUT } from "../../constants";
import type { NewRun } from "../../protocol";
import { difficultyName } from "../../texts";
import { choices } from "../choices";
import { t } from "../locales";
import { Fact } from "../parts/Facts";
import { runSummary } from "../parts/Resume";
import { goTo } from "../places";
import type { MenuProps } from "../profile";
import { useStart } from "../useStart";
import { TeamNotes } from "./TeamNotes";
import type { Team } from "./teams";

export function StartBar({ catalogue, profile, map, team }: MenuProps & { map: string; team: Team }) {
  const { difficulty, sandboxed, sandbox } = choices.value;
  const { busy, refusal, start } = useStart();
  const [asking, setAsking] = useState(false);
  const missing = LOADOUT - team.classes.length;
  const { run } = profile;

  function begin() {
    setAsking(false);
    const classes = team.classes as NewRun["classes"];
    start({ map, difficulty, hero: team.hero, classes, sandbox: sandboxed ? sandbox : null });
  }

  return (
    <div class="menus-start">
      <TeamNotes catalogue={catalogue} team={team} />
      {refusal}
      <Fact icon={difficultyIcon(difficulty)}>
        <span>
          {difficultyName(difficulty)}
          {sandboxed && <small>{t("sandbox.unranked")}</small>}
        </span>
      </Fact>
      <button
        type="button"
        class="menus-plaque menus-pressable"
        disabled={missing > 0}
        aria-busy={busy}
        onClick={() => (run && !busy ? setAsking(true) : begin())}
      >
        {busy ? t("start.busy") : t("start.go")}
      </button>
      {asking && run && (
        <Sheet
          title={t("start.replace.title")}
          onClose={() => setAsking(false)}
          footer={
            <>
              <button type="button" class="button" onClick={() => goTo("battle", run.id)}>
                {t("start.replace.resume")}
              </button>
              <button type="button" class="button danger" onClick={begin}>
                {t("start.replace.confirm")}
              </button>
            </>
          }
        >
          <p>
            <b>{runSummary(run)}</b>
          </p>
          <p>{t("start.replace.text")}</p>
        </Sheet>
      )}
    </div>
  );
}
