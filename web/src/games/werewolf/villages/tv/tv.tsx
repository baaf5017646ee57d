import type { RoomCard, VillagesView } from "../../../../protocol";
import { HourTab } from "../../../../screens/tv/frame/TopBar";
import { Lobby } from "../../../../screens/tv/scenes/Lobby";
import type { TvPart } from "../../../../screens/tv/tvPart";
import { tv as ordinary } from "../../tv/tv";
import { useVillageLink } from "../oneVillage";
import { hourOf } from "../parts/words";
import { isOver, oddsOf, phaseOf, skyOf, type VillagesLink, villagesOf } from "../view";
import { asTheHall } from "./asTheHall";
import { Endings, useEndings } from "./Endings";
import { Gathering } from "./Gathering";
import { Hall } from "./Hall";
import { HallSound } from "./HallSound";
import { t } from "./locales";
import { OddsChip } from "./OddsChip";

export const tv: TvPart<VillagesView> = {
  sky: skyOf,
  hurryFrom: (view) => ordinary.hurryFrom?.(asTheHall(view)) ?? 0,
  Hour,
  Scene,
  Sound: HallSound,
  useLayer,
};

function useLayer(link: VillagesLink) {
  const own = ordinary.useLayer?.(useVillageLink(link));
  const ended = useEndings(link);
  return own || (ended.length > 0 && <Endings key={ended[0]?.id} link={link} villages={ended} />);
}

function Scene({ link, room }: { link: VillagesLink; room: RoomCard }) {
  const village = useVillageLink(link);
  const view = link.view.value;
  if (!view?.phase) return null;
  if (view.phase.name === "lobby") return <Lobby view={view} room={room} />;
  if (view.phase.name === "gathering") return <Gathering view={view} />;
  return view.phase.on_stage ? <ordinary.Scene link={village} room={room} /> : <Hall view={view} />;
}

function Hour({ link }: { link: VillagesLink }) {
  const view = link.view.value ?? {};
  return <HourTab title={hourOf(phaseOf(view))} aside={<Standing view={view} />} />;
}

function Standing({ view }: { view: VillagesView }) {
  const villages = villagesOf(view);
  const [first] = villages;
  if (first && villages.length === 1) {
    const odds = oddsOf(view.wagers)[first.id];
    return (
      <span class="valley-standing">
        {t("living", { living: first.living, seats: first.seats })} {odds && <OddsChip odds={odds} />}
      </span>
    );
  }
  const playing = villages.filter((one) => !isOver(one)).length;
  const all = villages.length;
  return <>{view.clock ? t("playing", { playing, all }) : t("count", { count: all })}</>;
}
