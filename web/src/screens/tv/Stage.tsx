import { useComputed } from "@preact/signals";
import { Village } from "../../platform/art/Village";
import type { Link } from "../../platform/net/link";
import { LinkBanner } from "../../platform/ui/LinkBanner";
import type { RoomCard } from "../../protocol";
import { firstGame, partOf } from "../registry";
import { StoryLayer } from "../story/StoryLayer";
import { TopBar } from "./frame/TopBar";
import { useKeepAwake } from "./frame/useKeepAwake";
import { Scoreboard } from "./Scoreboard";
import { SoundCheck } from "./sound/SoundCheck";
import type { TvPart } from "./tvPart";

interface Props {
  link: Link;
  room: RoomCard;
}

/** Chooses what holds the screen. It reads the view through `useComputed`, so that a vote redraws only the scene. */
export function Stage({ link, room }: Props) {
  useKeepAwake();
  const kind = useComputed(() => link.view.value?.room?.game).value ?? firstGame().id;
  return <Playing key={kind} link={link} room={room} kind={kind} />;
}

function Playing({ link, room, kind }: Props & { kind: string }) {
  const game = partOf(kind, "tv") as TvPart;
  const sky = useComputed(() => game.sky?.(link.view.value ?? {}) ?? "dusk").value;
  const show = useComputed(() => link.view.value?.show).value;
  const own = game.useLayer?.(link);
  const layer = show?.scoreboard && show.game ? <Scoreboard link={link} game={show.game} /> : own;

  return (
    <main class="stage" data-sky={sky} data-game={kind}>
      <TopBar link={link} room={room} game={game} raised={Boolean(layer)} />
      <div class="stage-story">
        <StoryLayer link={link} />
      </div>
      <div class="stage-backdrop">
        <Village sky={sky} />
      </div>
      {layer || <game.Scene link={link} room={room} />}
      <SoundCheck link={link} />
      <LinkBanner link={link} />
    </main>
  );
}
