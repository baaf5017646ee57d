import { VenueCard } from "../../venue/VenueCard";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { RetentionCard } from "../retention/RetentionCard";
import { SettingsCard } from "../settings/SettingsCard";
import { useDesk } from "../useDesk";
import { GameSwitch } from "./GameSwitch";
import { Joining } from "./Joining";
import { Step, useGathered } from "./Step";

/** The Game tab between games: what every game needs, around the chosen game's own steps. */
export function Lobby() {
  const { LobbyTab } = hostPartIn(useDesk().view);
  return (
    <>
      <GameSwitch />
      <Step place={1} title={t("lobby.joining")} stepsDone={Number(useGathered())}>
        <Joining />
      </Step>
      {LobbyTab && <LobbyTab />}
      <SettingsCard />
      <VenueCard />
      <RetentionCard />
    </>
  );
}
