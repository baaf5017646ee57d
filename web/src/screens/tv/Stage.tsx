import { useComputed } from "@preact/signals";
import { Village } from "../../platform/art/Village";
import type { Link } from "../../platform/net/link";
import { LinkBanner } from "../../platform/ui/LinkBanner";
import type { RoomCard } from "../../protocol";
import { firstGame, partOf } from "../registry";
import { SeasonBoard } from "../season/tv/SeasonBoard";
import { SLIDE_ART } from "../slides/words";
import { StoryLayer } from "../story/StoryLayer";
import { StageTalk } from "../talk/tv/StageTalk";
import { BonusBanner } from "./BonusBanner";
import { CeremonyStage } from "./ceremony/CeremonyStage";
import { TopBar } from "./frame/TopBar";
import { useIdle } from "./frame/useIdle";
import { useKeepAwake } from "./frame/useKeepAwake";
import { Scoreboard } from "./Scoreboard";
import { LiveSlide } from "./slides/LiveSlide";
import { SoundCheck } from "./sound/SoundCheck";
import type { TvPart } from "./tvPart";

interface Props {
  link: Link;
  room: RoomCard;
}

/** Chooses what holds the screen. It reads the view through `useComputed`, so that a vote redraws only the scene. */
export function Stage({ link, room }: Props) {
  useKeepAwake();
  useIdle();
  const kind = useComputed(() => link.view.value?.room?.game).value ?? firstGame().id;
  return (
    <StageTalk link={link}>
      <Playing key={kind} link={link} room={room} kind={kind} />
    </StageTalk>
  );
}

function Playing({ link, room, kind }: Props & { kind: string }) {
  const game = partOf(kind, "tv") as TvPart;
  const slide = useComputed(() => link.view.value?.slide).value;
  const gameSky = useComputed(() => game.sky?.(link.view.value ?? {}) ?? "dusk").value;
  const sky = slide ? SLIDE_ART[slide.kind][0] : gameSky;
  const show = useComputed(() => link.view.value?.show).value;
  const own = game.useLayer?.(link);
  const ceremony = useComputed(() => link.view.value?.ceremony).value;
  const staged = ceremony && <CeremonyStage link={link} room={room.id} ceremony={ceremony} />;
  const season = show?.season && <SeasonBoard link={link} room={room.id} />;
  const layer = show?.scoreboard ? <Scoreboard link={link} room={room.id} /> : season || staged || own;

  return (
    <main class="stage" data-sky={sky} data-game={kind} data-ceremony={Boolean(staged) && layer === staged}>
      <TopBar link={link} room={room} game={game} raised={Boolean(layer)} />
      <div class="stage-story">
        <StoryLayer link={link} />
      </div>
      <div class="stage-backdrop">
        <Village sky={sky} />
      </div>
      {layer ||
        (slide ? (
          <LiveSlide link={link} room={room} slide={slide} />
        ) : (
          <game.Scene link={link} room={room} />
        ))}
      <BonusBanner link={link} />
      <SoundCheck link={link} />
      <LinkBanner link={link} />
    </main>
  );
}
