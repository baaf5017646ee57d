import { Flag, Undo2 } from "lucide-preact";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Say } from "../../../../screens/host/play/Say";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { StandingsCard } from "../../../../screens/host/presentation/StandingsCard";
import { hourOf, scoreLine } from "../parts/words";
import { isOver, phaseOf, skyOf, villagesOf } from "../view";
import { t } from "./locales";
import { NextGame } from "./NextGame";
import { script } from "./script";
import { useCompere } from "./useCompere";
import { VillageList } from "./VillageList";

/** The Game tab while the villages play. */
export function PlayTab() {
  const desk = useCompere();
  const { view } = desk;
  const phase = phaseOf(view);
  const villages = villagesOf(view);
  const over = phase.name === "final";
  const count = villages.filter((one) => !isOver(one)).length;
  const standing = over
    ? scoreLine(villages)
    : view.clock
      ? t("playing", { count })
      : t("gathering", { count });
  const endEarly = () =>
    desk.confirm({
      title: t("ending.title"),
      body: t("ending.body"),
      verb: t("ending.verb"),
      danger: true,
      command: { type: "end_early" },
    });
  const callOff = async () => {
    const question = { title: t("callOff.title"), body: t("callOff.body"), verb: t("callOff.label") };
    if (await desk.confirm({ ...question, command: { type: "end_early" } }))
      await desk.send({ type: "rematch" });
  };
  return (
    <>
      <div class="desk-stack">
        <SkyBanner sky={skyOf(view)} title={hourOf(phase)}>
          {standing}
        </SkyBanner>
        {isPaused(view) && <Warning>{t("paused")}</Warning>}
        {view.show?.scoreboard && !over && <Warning>{t("covered")}</Warning>}
        <Say>{script(view)}</Say>
        {over && <StageCard />}
        {over && view.running_order && (
          <section class="desk-card" aria-label={t("next.title")}>
            <h2>{t("next.title")}</h2>
            <NextGame />
          </section>
        )}
        {phase.name === "gathering" && !phase.finalists && inGroups(view) && <LateArrivals />}
        {phase.name === "gathering" && (
          <Action kind="quiet" icon={Undo2} label={t("callOff.label")} onClick={callOff} />
        )}
        {view.clock && <Action kind="quiet" icon={Flag} label={t("ending.label")} onClick={endEarly} />}
      </div>
      <div class="desk-stack">
        <VillageList />
        {over && view.show?.game && <StandingsCard />}
      </div>
    </>
  );
}
