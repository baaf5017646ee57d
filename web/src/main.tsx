import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import { PlayerApp } from "./player/PlayerApp";
import { guardDoubleTaps, guardHeldEnter } from "./ui/doubleTap";
import { followHistory } from "./ui/history";
import { exemptNamesAndClocks, surviveTranslation } from "./ui/translation";
import { RehearsalStrip } from "./venue/RehearsalStrip";

/** `/` and `/j/CODE` are a guest's phone, `/tv` and `/tv/CODE` the stage, `/host` and `/host/CODE` the desk. */
async function pickScreen() {
  const [, screen, code, sheet] = location.pathname.split("/");
  if (screen === "host" && code && sheet === "cards") {
    const { CardsApp } = await import("./desk/cards/CardsApp");
    return <CardsApp code={code} />;
  }
  if (screen === "sets") {
    const { SetsApp } = await import("./quiz/sets/SetsApp");
    return <SetsApp />;
  }
  if (screen === "check") {
    const { CheckApp } = await import("./venue/CheckApp");
    return <CheckApp />;
  }
  if (screen === "host") {
    const { DeskApp } = await import("./desk/DeskApp");
    return <DeskApp code={code} />;
  }
  if (screen === "tv") {
    const { StageApp } = await import("./stage/StageApp");
    return (
      <>
        <RehearsalStrip screen="tv" />
        <StageApp code={code} />
      </>
    );
  }
  if (screen === "admin") {
    const { AdminApp } = await import("./admin/AdminApp");
    return <AdminApp />;
  }
  return (
    <>
      <RehearsalStrip screen="phone" />
      <PlayerApp code={code} />
    </>
  );
}

guardDoubleTaps();
guardHeldEnter();
followHistory();
surviveTranslation();
exemptNamesAndClocks();
pickScreen().then((screen) => render(screen, document.getElementById("app") as HTMLElement));
