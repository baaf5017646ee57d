import type { Link } from "../../../../platform/net/link";
import { Lazy } from "../../../../platform/ui/Lazy";
import { HourTab } from "../../../../screens/tv/frame/TopBar";
import type { TvPart } from "../../../../screens/tv/tvPart";
import { LAST_SECONDS } from "../parts/timing";
import { hourOf } from "../parts/words";
import { asSiege, skyOf } from "../view";
import { t } from "./locales";
import { SiegeSound } from "./SiegeSound";

/** Every TV loads this file, but only a siege's needs the battlefield. */
const loadScenes = () => import("./Scenes");

export const tv: TvPart = {
  sky: skyOf,
  hurryFrom: () => LAST_SECONDS,
  Hour,
  Scene: (props) => <Lazy load={loadScenes}>{({ Scenes }) => <Scenes {...props} />}</Lazy>,
  Sound: SiegeSound,
};

function Hour({ link }: { link: Link }) {
  const view = asSiege(link.view.value);
  const tables = Object.values(view.tables ?? {});
  const guests = tables.reduce((all, table) => all + table.guests, 0);
  return <HourTab title={hourOf(view)} aside={t("crowd", { tables: tables.length, guests })} />;
}
