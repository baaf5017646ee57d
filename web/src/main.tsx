import { render } from "preact";
import { GAMES, ROOMLESS_GAMES } from "./games";
import { registerGames } from "./screens/registry";
import "./platform/ui/tokens.css";
import "./platform/ui/base.css";
import { guardDoubleTaps, guardHeldEnter } from "./platform/ui/doubleTap";
import { followHistory } from "./platform/ui/history";
import { exemptNamesAndClocks, surviveTranslation } from "./platform/ui/translation";
import { createRouter } from "./screens/router";

registerGames(GAMES, ROOMLESS_GAMES);
guardDoubleTaps();
guardHeldEnter();
followHistory();
surviveTranslation();
exemptNamesAndClocks();
render(createRouter(), document.getElementById("app") as HTMLElement);
