import { Flag, TriangleAlert, Tv } from "lucide-preact";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Say } from "../../../../screens/host/play/Say";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { StandingsCard } from "../../../../screens/host/presentation/StandingsCard";
import { useDesk } from "../../../../screens/host/useDesk";
import { t as partText } from "../parts/locales";
import { figure, hourOf } from "../parts/words";
import { inDanger, inRankOrder, skyOf } from "../view";
import { t } from "./locales";
import { script } from "./script";
import { useDeskSiege } from "./useDeskSiege";

/** The Game tab during a siege. */
export function PlayTab() {
  const desk = useDesk();
  const view = useDeskSiege();
  const { phase, show, tables, featured } = view;
  const playing = phase.name === "primer" || phase.name === "wave";
  const onTv = phase.name === "wave" && featured && tables?.[featured]?.name;
  const endEarly = () =>
    desk.confirm({
      title: t("ending.title"),
      body: t("ending.body"),
      verb: t("ending.verb"),
      danger: true,
      command: { type: "end_early" },
    });
  return (
    <>
      <div class="desk-stack">
        <SkyBanner sky={skyOf(view)} title={hourOf(view)}>
          {onTv ? t("play.onTv", { name: onTv }) : t("play.tables", { count: inRankOrder(tables).length })}
        </SkyBanner>
        {isPaused(view) && <Warning>{t("play.paused")}</Warning>}
        {show?.scoreboard && playing && <Warning>{t("play.covered")}</Warning>}
        <Say>{script(view)}</Say>
        {phase.name === "final" && <StageCard />}
        {inGroups(view) && playing && <LateArrivals />}
        {playing && <Action kind="quiet" icon={Flag} label={t("ending.label")} onClick={endEarly} />}
      </div>
      <div class="desk-stack">
        <Tables />
        {phase.name === "final" && show?.game && <StandingsCard />}
      </div>
    </>
  );
}

function Tables() {
  const { phase, tables, featured } = useDeskSiege();
  const live = phase.name === "wave";
  return (
    <section class="desk-card" aria-label={t("play.ranking")}>
      <h2>{t("play.ranking")}</h2>
      <ol class="desk-standings">
        {inRankOrder(tables).map((table) => {
          const { id, rank, name, score, lives, falls, guests } = table;
          const notes = [
            t("play.guests", { count: guests }),
            live && partText("lives", { count: lives }),
            falls && partText("falls", { count: falls }),
          ];
          return (
            <li key={id} class="desk-line desk-standing">
              <span class="desk-tag">{score > 0 && `${rank}.`}</span>{" "}
              <span class="desk-grow">
                <bdi>{name}</bdi>
                <br />
                <small class="desk-hint">{notes.filter(Boolean).join(" · ")}</small>
              </span>
              {live && id === featured && <Tv size={18} role="img" aria-label={t("play.onTv", { name })} />}
              {live && inDanger(table) && (
                <TriangleAlert
                  size={18}
                  color="var(--crimson-pale)"
                  role="img"
                  aria-label={partText("danger")}
                />
              )}
              <strong>{figure(score)}</strong>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
