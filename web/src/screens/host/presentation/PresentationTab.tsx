import { SeasonCard } from "../../season/host/SeasonCard";
import { FinishedGames } from "../../story/FinishedGames";
import { TalkSettingsRow } from "../../talk/host/TalkCards";
import { BonusCard } from "../evening/BonusCard";
import { WeightsCard } from "../evening/WeightsCard";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { OpenStage } from "./OpenStage";
import { ReportLink } from "./ReportLink";
import { SoundCard } from "./SoundCard";
import { StageCard } from "./StageCard";
import { StandingsCard } from "./StandingsCard";
import "./PresentationTab.css";

export function PresentationTab() {
  const { room, view } = useDesk();
  const { PresentationCard } = hostPartIn(view);
  return (
    <>
      <div class="desk-stack">
        <StageCard />
        <FinishedGames view={view} card="desk-card" />
        <StandingsCard />
        {view.show?.game && (
          <section class="desk-card">
            <h2>{t("reportLink.title")}</h2>
            <p class="desk-hint">{t("reportLink.hint")}</p>
            <ReportLink room={room.id} />
          </section>
        )}
        <SeasonCard />
        {PresentationCard && <PresentationCard />}
      </div>
      <div class="desk-stack">
        <BonusCard />
        <WeightsCard />
        {view.show && <SoundCard stored={view.show.sound} />}
        <TalkSettingsRow />
        <section class="desk-card">
          <h2>{t("showTab.title")}</h2>
          <OpenStage />
          <p class="desk-hint">{t("showTab.other")}</p>
          <p class="desk-address">
            {room.address.replace("http://", "")}/tv/{room.code}
          </p>
        </section>
      </div>
    </>
  );
}
