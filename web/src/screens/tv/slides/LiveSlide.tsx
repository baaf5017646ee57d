import type { Link } from "../../../platform/net/link";
import type { RoomCard, SlideItem } from "../../../protocol";
import { inRoom } from "../../branding/brand";
import { BreakClock } from "../../slides/BreakClock";
import { Slide } from "./Slide";

export function LiveSlide({ link, room, slide }: { link: Link; room: RoomCard; slide: SlideItem }) {
  const clock = <BreakClock link={link} />;
  return (
    <Slide slide={slide} view={link.view.value ?? {}} room={room} locate={inRoom(room.id)} clock={clock} />
  );
}
