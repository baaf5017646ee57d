import type { ComponentType } from "preact";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { loadDoorTexts, withTexts } from "../platform/i18n/loading";
import { PlayerApp } from "./player/PlayerApp";
import { allGames, loadParts, roomlessGames } from "./registry";
import { RehearsalStrip } from "./venue/RehearsalStrip";

/** The router takes over no link. A screen's style sheet stays once loaded, and the TV's sets the root font size. */
const NO_LINK = /(?!)/;

const screen = <Props,>(load: () => Promise<ComponentType<Props>>) => lazy(() => withTexts(load()));

const withStrip =
  (kind: "phone" | "tv", App: ComponentType<{ code?: string }>) => (props: { code?: string }) => (
    <>
      <RehearsalStrip screen={kind} />
      <App code={props.code} />
    </>
  );

const Phone = lazy(() => loadDoorTexts().then(() => withStrip("phone", PlayerApp)));
const Tv = screen(async () => {
  const [{ TvApp }] = await Promise.all([import("./tv/TvApp"), loadParts("tv")]);
  return withStrip("tv", TvApp);
});
const Host = screen(async () => {
  const [{ HostApp }] = await Promise.all([import("./host/HostApp"), loadParts("host")]);
  return HostApp;
});
const Cards = screen(async () => (await import("./host/cards/CardsApp")).CardsApp);
const Shows = screen(async () => {
  const [{ ShowsApp }] = await Promise.all([import("./shows/ShowsApp"), loadParts("host")]);
  return ShowsApp;
});
const Report = screen(async () => (await import("./report/ReportApp")).ReportApp);
const Seasons = screen(async () => (await import("./season/host/SeasonsApp")).SeasonsApp);
const SharedSeason = screen(async () => (await import("./season/SharedApp")).SharedApp);
const Check = screen(async () => (await import("./venue/CheckApp")).CheckApp);
const Admin = screen(async () => (await import("./admin/AdminApp")).AdminApp);

/** The router throws on a broken escape, as in a mistyped `/j/CODE%`. A code is only its letters anyway. */
function mendPath(): void {
  try {
    decodeURIComponent(location.pathname);
  } catch {
    const { pathname, search, hash } = location;
    history.replaceState(history.state, "", pathname.replace(/%/g, "") + search + hash);
  }
}

/** Call it once, after the games are registered. The gateway's `SCREENS` lists the same paths. */
export function createRouter() {
  mendPath();
  const gamePages = [
    ...allGames().flatMap(({ pages = {} }) => Object.entries(pages)),
    ...roomlessGames().map(({ path, page }) => [path, page] as const),
  ];
  return (
    <LocationProvider scope={NO_LINK}>
      <Router>
        <Route path="/j/:code?" component={Phone} />
        <Route path="/tv/:code?" component={Tv} />
        <Route path="/host/:code?" component={Host} />
        <Route path="/host/:code/cards" component={Cards} />
        <Route path="/shows" component={Shows} />
        <Route path="/report/:room" component={Report} />
        <Route path="/seasons/:season?" component={Seasons} />
        <Route path="/season" component={SharedSeason} />
        <Route path="/check" component={Check} />
        <Route path="/admin" component={Admin} />
        <Route default component={Phone} />
        {gamePages.map(([path, load]) => (
          <Route key={path} path={`/${path}`} component={screen(async () => (await load()).Page)} />
        ))}
      </Router>
    </LocationProvider>
  );
}
