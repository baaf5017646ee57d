import type { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import { Lazy } from "../../platform/ui/Lazy";
import type { Me, RoomCard } from "../../protocol";
import { loadAwards } from "../registry";
import { Fitted } from "./Fitted";
import { loadSlide, phoneFor } from "./parts";
import { RoomNotices } from "./RoomNotices";
import { RoomId } from "./roomId";
import { Below, Beside, isWide } from "./Talk";
import "./Seated.css";

export interface SeatedProps<V extends AnyView = AnyView> {
  link: Link<V>;
  view: V;
  me: Me;
  room: RoomCard;
}

const loadCeremony = () =>
  Promise.all([import("./ceremony/CeremonyPhone"), loadAwards()]).then(([part]) => part);

/** A member's whole screen, whatever the room plays. It fills the nearest positioned ancestor. */
export function Seated(props: SeatedProps) {
  const { slide } = props.view;
  const wide = isWide(props);
  return (
    <>
      <div class="seated" data-wide={wide}>
        <RoomNotices {...props} />
        <Fitted>
          <RoomId.Provider value={props.room.id}>
            {props.view.ceremony ? (
              <Lazy key="ceremony" load={loadCeremony}>
                {({ CeremonyPhone }) => <CeremonyPhone {...props} />}
              </Lazy>
            ) : slide ? (
              <Lazy key="slide" load={loadSlide}>
                {({ SlidePhone }) => <SlidePhone {...props} slide={slide} />}
              </Lazy>
            ) : (
              <Lazy key={props.view.room?.game} load={phoneFor(props.view)}>
                {({ Phone }) => <Phone {...props} />}
              </Lazy>
            )}
          </RoomId.Provider>
        </Fitted>
        <Below {...props} />
      </div>
      {wide && <Beside {...props} />}
    </>
  );
}
