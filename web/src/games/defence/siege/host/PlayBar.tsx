import { FastForward, Flag, RotateCcw, Swords, Trophy } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { OtherGame } from "../../../../screens/host/lobby/OtherGame";
import { ClockChips } from "../../../../screens/host/play/ClockChips";
import { ClockLine } from "../../../../screens/host/play/ClockLine";
import { HoldButton } from "../../../../screens/host/play/HoldButton";
import { useDesk } from "../../../../screens/host/useDesk";
import { hourOf } from "../parts/words";
import { inRankOrder } from "../view";
import { t } from "./locales";
import { useDeskSiege } from "./useDeskSiege";

/** The action bar from the primer to the final. */
export function PlayBar() {
  const view = useDeskSiege();
  const { phase, clock } = view;
  const tables = inRankOrder(view.tables);
  const cleared = tables.filter((table) => table.cleared >= phase.round).length;
  return (
    <>
      <ClockLine>
        {phase.name === "wave" ? t("bar.cleared", { cleared, of: tables.length }) : hourOf(view)}
      </ClockLine>
      {clock && <ClockChips />}
      <div class="desk-actions" key={phase.id}>
        <NextAction />
      </div>
    </>
  );
}

function NextAction() {
  const desk = useDesk();
  const { phase, siege } = useDeskSiege();
  const command = { type: "next_wave" } as const;
  const ask = (what: "hurrying" | "rematching", type: "end_early" | "rematch") => () =>
    desk.confirm({
      title: t(`bar.${what}.title`),
      body: t(`bar.${what}.body`),
      verb: t(`bar.${what}.verb`),
      command: { type },
    });
  switch (phase.name) {
    case "primer":
      return <HoldButton icon={Swords} label={t("bar.first")} body={t("bar.calling")} command={command} />;
    case "wave":
      return phase.round === siege.waves ? (
        <HoldButton icon={Trophy} label={t("bar.finish")} body={t("ending.body")} command={command} />
      ) : (
        <HoldButton icon={FastForward} label={t("bar.next")} body={t("bar.calling")} command={command} />
      );
    case "tally":
      return <Action icon={Flag} label={t("bar.hurrying.verb")} onClick={ask("hurrying", "end_early")} />;
    default:
      return (
        <>
          <OtherGame />
          <Action
            kind="primary"
            icon={RotateCcw}
            label={t("bar.rematch")}
            onClick={ask("rematching", "rematch")}
          />
        </>
      );
  }
}
