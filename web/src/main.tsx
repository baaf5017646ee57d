import { render } from "preact";
import { GAMES } from "./games";
import { withTexts } from "./platform/i18n/loading";
import { loadParts, registerGames } from "./screens/registry";
import "./platform/ui/tokens.css";
import "./platform/ui/base.css";
import { guardDoubleTaps, guardHeldEnter } from "./platform/ui/doubleTap";
import { followHistory } from "./platform/ui/history";
import { exemptNamesAndClocks, surviveTranslation } from "./platform/ui/translation";
import { PlayerApp } from "./screens/player/PlayerApp";
import { RehearsalStrip } from "./screens/venue/RehearsalStrip";

/** `/` and `/j/CODE` are a guest's phone, `/tv` and `/tv/CODE` the stage, `/host` and `/host/CODE` the desk. */
async function pickScreen() {
  const [, screen, code, sheet] = location.pathname.split("/");
  if (screen === "host" && code && sheet === "cards") {
    const { CardsApp } = await import("./screens/host/cards/CardsApp");
    return <CardsApp code={code} />;
  }
  const page = GAMES.flatMap(({ pages = {} }) => Object.entries(pages)).find(([path]) => path === screen);
  if (page) {
    const { Page } = await page[1]();
    return <Page />;
  }
  if (screen === "check") {
    const { CheckApp } = await import("./screens/venue/CheckApp");
    return <CheckApp />;
  }
  if (screen === "host") {
    const [{ HostApp }] = await Promise.all([import("./screens/host/HostApp"), loadParts("host")]);
    return <HostApp code={code} />;
  }
  if (screen === "tv") {
    const [{ TvApp }] = await Promise.all([import("./screens/tv/TvApp"), loadParts("tv")]);
    return (
      <>
        <RehearsalStrip screen="tv" />
        <TvApp code={code} />
      </>
    );
  }
  if (screen === "admin") {
    const { AdminApp } = await import("./screens/admin/AdminApp");
    return <AdminApp />;
  }
  return (
    <>
      <RehearsalStrip screen="phone" />
      <PlayerApp code={code} />
    </>
  );
}

registerGames(GAMES);
guardDoubleTaps();
guardHeldEnter();
followHistory();
surviveTranslation();
exemptNamesAndClocks();
withTexts(pickScreen()).then((screen) => render(screen, document.getElementById("app") as HTMLElement));
