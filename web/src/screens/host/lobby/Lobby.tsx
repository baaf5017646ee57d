import { useEffect } from "preact/hooks";
import { VenueCard } from "../../venue/VenueCard";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { ChooseShow, OrderCard } from "../order/OrderCard";
import { OrderStrip } from "../order/OrderStrip";
import { RetentionCard } from "../retention/RetentionCard";
import { SettingsCard } from "../settings/SettingsCard";
import { useDesk } from "../useDesk";
import { GameSwitch } from "./GameSwitch";
import { Joining } from "./Joining";
import { Step, useGathered } from "./Step";

/** The Game tab between games: what every game needs, around the chosen game's own steps. */
export function Lobby() {
  const { view } = useDesk();
  const { LobbyTab } = hostPartIn(view);
  const order = view.running_order;
  useEffect(() => {
    if (order?.at) scrollTo(0, 0);
  }, [order?.at]);
  return (
    <>
      {order && (view.slide ? <OrderCard /> : <OrderStrip order={order} />)}
      {!order?.on_stage && <GameSwitch />}
      <Step place={1} title={t("lobby.joining")} stepsDone={Number(useGathered())}>
        <Joining />
      </Step>
      {!view.slide && LobbyTab && <LobbyTab />}
      {!view.slide && (order ? <OrderCard /> : <ChooseShow />)}
      <SettingsCard />
      <VenueCard />
      <RetentionCard />
    </>
  );
}
