import { useComputed } from "@preact/signals";
import { skyOf } from "../art/sky";
import { Village } from "../art/Village";
import type { Link } from "../net/link";
import type { RoomCard } from "../protocol";
import { StoryLayer } from "../story/StoryLayer";
import { LinkBanner } from "../ui/LinkBanner";
import { TopBar } from "./frame/TopBar";
import { useKeepAwake } from "./frame/useKeepAwake";
import { Primer, useLesson } from "./layers/Primer";
import { Scoreboard } from "./layers/Scoreboard";
import { Moment } from "./moments/Moment";
import { useMoment } from "./moments/useMoment";
import { Scene } from "./scenes/Scene";

/** Chooses what holds the screen. It reads the view through `useComputed`, so that a vote redraws only the scene. */
export function Stage({ link, room }: { link: Link; room: RoomCard }) {
  useKeepAwake();
  const sky = useComputed(() => {
    const view = link.view.value;
    return skyOf(view?.phase?.name ?? "lobby", view?.final?.winner);
  }).value;
  const show = useComputed(() => link.view.value?.show).value;
  const lesson = useLesson(link, show?.primer ?? null);
  const moment = useMoment(link);

  const layer =
    (show?.scoreboard && show.game && <Scoreboard game={show.game} />) ||
    (lesson && <Primer lesson={lesson} />) ||
    (moment && <Moment key={moment.index} link={link} news={moment} />);

  return (
    <main class="stage" data-sky={sky}>
      <div class="stage-backdrop">
        <Village sky={sky} />
      </div>
      <TopBar link={link} room={room} raised={Boolean(layer)} />
      <div class="stage-story">
        <StoryLayer link={link} />
      </div>
      {layer || <Scene link={link} room={room} />}
      <LinkBanner link={link} />
    </main>
  );
}
