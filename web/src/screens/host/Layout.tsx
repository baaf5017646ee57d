import { ArrowRight, ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useBackToClose } from "../../platform/ui/history";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { LinkBanner } from "../../platform/ui/LinkBanner";
import { HelpButton } from "../help/HelpButton";
import { TalkCard } from "../talk/host/TalkCards";
import { RehearsalBanner } from "../venue/RehearsalBanner";
import { ActionBar, GameActions } from "./ActionBar";
import { Action } from "./controls/Action";
import { hostPartIn } from "./hostPart";
import { Lobby } from "./lobby/Lobby";
import { t } from "./locales";
import { PendingNames } from "./names/PendingNames";
import { OrderCard } from "./order/OrderCard";
import { Confirmation } from "./overlays/Confirmation";
import { PeopleTab } from "./people/PeopleTab";
import { PresentationTab } from "./presentation/PresentationTab";
import { Requests } from "./requests/Requests";
import { Homecoming } from "./retention/Homecoming";
import { inLobby, isHelper } from "./roster";
import { SeatScreen } from "./seats/SeatScreen";
import { SeatStrip } from "./seats/SeatStrip";
import { useOwnSeat } from "./seats/useOwnSeat";
import { PlainSetupTab } from "./setup/PlainSetupTab";
import { Tabs, useTab } from "./Tabs";
import { useDesk } from "./useDesk";
import "./Layout.css";

export function Layout() {
  const desk = useDesk();
  const helper = isHelper(desk.view);
  useOwnSeat();

  // What was open may be forbidden now.
  useEffect(() => {
    if (helper) desk.clear();
  }, [helper, desk]);

  return (
    <>
      <LinkBanner link={desk.link} />
      {helper ? <HelpersDesk /> : <HostsDesk />}
      <Homecoming />
      {desk.sheet.value}
      {desk.question.value && <Confirmation question={desk.question.value} />}
    </>
  );
}

function HostsDesk() {
  const desk = useDesk();
  const lobby = inLobby(desk.view);
  const [tab, setTab] = useTab(lobby);
  useBackToClose(() => desk.sit(null), desk.seat.value !== null);
  if (desk.seat.value) return <SeatScreen />;

  const { PlayTab, SetupTab = PlainSetupTab } = hostPartIn(desk.view);
  const Panel = { game: lobby ? Lobby : PlayTab, setup: SetupTab, people: PeopleTab, show: PresentationTab }[
    tab
  ];
  const toGame = () => setTab("game");
  const toLobby = <Action kind="primary" icon={ArrowRight} label={t("layout.toLobby")} onClick={toGame} />;
  return (
    <Frame bar={tab === "setup" ? toLobby : <GameActions onGuide={toGame} />}>
      <Tabs tab={tab} lobby={lobby} onChange={setTab}>
        <RehearsalBanner />
        {tab === "game" && <Requests />}
        {tab === "game" && <SeatStrip />}
        {tab === "game" && lobby && <PendingNames />}
        {Panel && <Panel />}
        {tab === "game" && <TalkCard />}
        {tab === "game" && !lobby && desk.view.running_order && <OrderCard />}
      </Tabs>
    </Frame>
  );
}

function HelpersDesk() {
  return (
    <Frame bar={<p class="desk-status desk-wide">{t("layout.helper")}</p>}>
      <div class="desk-panel desk-untabbed">
        <RehearsalBanner />
        <PeopleTab />
        <TalkCard />
      </div>
    </Frame>
  );
}

function Frame({ bar, children }: { bar: ComponentChildren; children: ComponentChildren }) {
  const { room, roll } = useDesk();
  return (
    <div class="desk">
      <header class="desk-head">
        <a class="button quiet" href="/host" aria-label={t("layout.rooms")}>
          <ChevronLeft />
        </a>
        <h1 class="desk-code desk-grow">
          <span class="visually-hidden">{t("layout.room")} </span>
          <span translate={false}>{room.code}</span>
          {roll.room_name && <span class="desk-room-name"> {roll.room_name}</span>}
        </h1>
        <HelpButton game={roll.room?.game} view={useDesk().view} />
        <LanguageSwitch />
      </header>
      <main>{children}</main>
      <ActionBar>{bar}</ActionBar>
    </div>
  );
}
